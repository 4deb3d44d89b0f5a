import type { Tool } from '@academy/api-types';
import { useId } from 'react';
import { plural } from '../../shared/lib/format';
import { IconTile } from '../../shared/ui/icon-tile';
import { listCategories } from './categories';

interface Props {
  tools: Tool[];
  onChoose: (category: string) => void;
}

export function BrowseByCategory({ tools, onChoose }: Props) {
  const titleId = useId();

  return (
    <section aria-labelledby={titleId} className="mt-12">
      <h2 id={titleId} className="mb-4 text-xl">
        Browse by Category
      </h2>
      <div className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
        {listCategories(tools).map(({ id, label, icon, count }) => (
          <button
            key={id}
            type="button"
            className="card flex gap-3 p-4 text-left transition-shadow hover:shadow-raised max-sm:flex-col sm:items-center"
            onClick={() => {
              onChoose(id);
            }}
          >
            <IconTile icon={icon} />
            <span className="text-sm text-muted">
              <span className="block text-base font-semibold text-ink">{label}</span>{' '}
              {plural(count, 'tool')}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
