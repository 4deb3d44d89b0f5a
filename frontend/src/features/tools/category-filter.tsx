import type { Tool } from '@academy/api-types';
import { X } from 'lucide-react';
import { Button } from '../../shared/ui/button';
import { listCategories } from './categories';

interface Props {
  tools: Tool[];
  category: string | null;
  onChoose: (category: string | null) => void;
  onClear: () => void;
}

export function CategoryFilter({ tools, category, onChoose, onClear }: Props) {
  const choices = [{ id: null, label: 'All', count: tools.length }, ...listCategories(tools)];

  return (
    <div role="group" aria-label="Filter by category" className="flex flex-wrap gap-2">
      {choices.map(({ id, label, count }) => (
        <Button
          key={label}
          size="small"
          variant={id === category ? 'primary' : 'secondary'}
          aria-pressed={id === category}
          onClick={() => {
            onChoose(id);
          }}
        >
          {label} <span className="font-normal tabular-nums">{count}</span>
        </Button>
      ))}
      {category && (
        <Button size="small" variant="ghost" onClick={onClear}>
          <X /> Clear
        </Button>
      )}
    </div>
  );
}
