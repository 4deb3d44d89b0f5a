import type { ModuleOutline } from '@academy/contracts';
import { Panel } from '../../../shared/ui/panel';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { Tiles } from '../ui/stat-tiles';

const CATEGORIES_NAMED = 3;

export function CourseFigures() {
  const modules = useRead<ModuleOutline[]>('modules');
  const categories = useRead<{ name: string }[]>('categories');

  return (
    <Panel title="Course">
      <Read load={modules} what="the modules">
        {(all) => {
          const minutes = all.reduce((sum, { estimatedMinutes }) => sum + estimatedMinutes, 0);
          // Without the list, the categories that are in use will do.
          const names = categories.data?.map(({ name }) => name) ?? [
            ...new Set(all.map(({ category }) => category)),
          ];
          const more = names.length - CATEGORIES_NAMED;
          const named = [
            ...names.slice(0, CATEGORIES_NAMED),
            ...(more > 0 ? [`+${more} more`] : []),
          ];
          return (
            <Tiles
              figures={[
                { label: 'Total Modules', value: String(all.length) },
                {
                  label: 'Average Duration',
                  value: `${Math.round(minutes / all.length) || 0} min`,
                },
                { label: 'Categories', value: String(names.length), note: named.join(', ') },
              ]}
            />
          );
        }}
      </Read>
    </Panel>
  );
}
