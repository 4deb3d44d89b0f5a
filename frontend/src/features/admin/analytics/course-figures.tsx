import { useQuery } from '@tanstack/react-query';
import { Panel } from '../../../shared/ui/panel';
import { categoriesQuery } from '../categories/queries';
import { modulesQuery } from '../modules/queries';
import { QueryResult } from '../ui/query-result';
import { StatTiles } from '../ui/stat-tiles';

const CATEGORIES_NAMED = 3;

export function CourseFigures({ courseId }: { courseId: string }) {
  const modules = useQuery(modulesQuery(courseId));
  const categories = useQuery(categoriesQuery(courseId));

  return (
    <Panel title="Course">
      <QueryResult load={modules} what="the modules">
        {(all) => {
          const minutes = all.reduce((sum, { estimatedMinutes }) => sum + estimatedMinutes, 0);
          // Without the list, the categories that are in use will do.
          const names = categories.data?.map(({ name }) => name) ?? [
            ...new Set(all.map(({ category }) => category)),
          ];
          const more = names.length - CATEGORIES_NAMED;
          const named = names.slice(0, CATEGORIES_NAMED);
          if (more > 0) named.push(`+${more} more`);
          return (
            <StatTiles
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
      </QueryResult>
    </Panel>
  );
}
