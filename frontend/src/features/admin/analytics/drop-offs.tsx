import type { DropOff, ModuleOutline } from '@academy/contracts';
import { Select } from 'antd';
import { useState } from 'react';
import { BarList, type Bar } from '../../../shared/charts/bar-list';
import { formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { SEARCH_BY_LABEL } from '../forms/search-by-label';
import { Nothing } from './empty-chart';
import { shareBar } from './share-bar';

export function DropOffs({ dropOffs }: { dropOffs: DropOff[] }) {
  const modules = useRead<ModuleOutline[]>('modules');
  const [chosenId, choose] = useState<string>();

  return (
    <Panel title="Drop-off by section">
      <Read load={modules} what="the modules">
        {(all) => {
          const begun = all.flatMap((module) => {
            const dropOff = dropOffs.find(({ moduleId }) => moduleId === module.id);
            return dropOff ? { ...module, dropOff } : [];
          });
          const shown = begun.find(({ id }) => id === chosenId) ?? begun[0];
          if (!shown)
            return <Nothing>Nobody began a module in this period. Try a longer one.</Nothing>;

          return (
            <>
              <Select
                aria-label="Module"
                className="w-full"
                showSearch={SEARCH_BY_LABEL}
                options={begun.map(({ id, title }) => ({ value: id, label: title }))}
                value={shown.id}
                onChange={choose}
              />
              <p className="my-4 text-muted">
                Who completed each section, of the{' '}
                {formatQuantity(shown.dropOff.started, 'learner')} who began this module in the
                period.
              </p>
              <BarList label="Sections" bars={barsOf(shown, shown.dropOff)} />
            </>
          );
        }}
      </Read>
    </Panel>
  );
}

function barsOf({ content }: ModuleOutline, { started, sections }: DropOff): Bar[] {
  const counts = content.sections.map(
    ({ id }) => (Object.hasOwn(sections, id) ? sections[id] : 0) ?? 0,
  );
  const losses = counts.map((count, index) => (counts[index - 1] ?? started) - count);
  const worst = Math.max(...losses);

  return content.sections.map(({ title }, index) => ({
    ...shareBar(title, counts[index] ?? 0, started),
    ...(worst > 0 &&
      index === losses.indexOf(worst) && {
        isFlagged: true,
        note: `The largest drop: ${formatQuantity(worst, 'learner')} fewer`,
      }),
  }));
}
