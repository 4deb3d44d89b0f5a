import type { DropOff } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { BarList, type Bar } from '../../../shared/charts/bar-list';
import { formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { SEARCH_BY_LABEL } from '../forms/search-by-label';
import { modulesQuery, type ListedModule } from '../modules/queries';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { EmptyChart } from './empty-chart';
import { shareBar } from './share-bar';

export function DropOffs({ courseId, dropOffs }: { courseId: string; dropOffs: DropOff[] }) {
  const modules = useQuery(modulesQuery(courseId));
  const { filters, change } = useListParams();

  return (
    <Panel title="Drop-off by section">
      <QueryResult load={modules} what="the modules">
        {(all) => {
          const findDropOff = (id?: string) => dropOffs.find(({ moduleId }) => moduleId === id);
          const begun = all.filter(({ id }) => findDropOff(id));
          const shown = begun.find(({ id }) => id === filters.module) ?? begun[0];
          const dropOff = findDropOff(shown?.id);
          if (!shown || !dropOff)
            return <EmptyChart>Nobody began a module in this period. Try a longer one.</EmptyChart>;

          return (
            <>
              <Select
                aria-label="Module"
                className="w-full"
                showSearch={SEARCH_BY_LABEL}
                options={begun.map(({ id, title }) => ({ value: id, label: title }))}
                value={shown.id}
                onChange={(module) => {
                  change({ module });
                }}
              />
              <p className="my-4 text-muted">
                Who completed each section, of the {formatQuantity(dropOff.started, 'learner')} who
                began this module in the period.
              </p>
              <BarList label="Sections" bars={toBars(shown, dropOff)} />
            </>
          );
        }}
      </QueryResult>
    </Panel>
  );
}

function toBars({ content }: ListedModule, { started, sections }: DropOff): Bar[] {
  const counts = content.sections.map(
    ({ id }) => (Object.hasOwn(sections, id) ? sections[id] : 0) ?? 0,
  );
  const losses = counts.map((count, index) => (counts[index - 1] ?? started) - count);
  const worst = Math.max(...losses);

  const worstIndex = worst > 0 ? losses.indexOf(worst) : undefined;

  return content.sections.map(({ title }, index) => {
    const bar = shareBar(title, counts[index] ?? 0, started);
    if (index !== worstIndex) return bar;
    return {
      ...bar,
      isFlagged: true,
      note: `The largest drop: ${formatQuantity(worst, 'learner')} fewer`,
    };
  });
}
