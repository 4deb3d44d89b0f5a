import { useQuery } from '@tanstack/react-query';
import { Pagination } from 'antd';
import { Link } from 'react-router-dom';
import { useCourseTitles } from '../courses/use-course-titles';
import { DateTime } from '../ui/date-time';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { describeTimelineEntry } from './describe-timeline-entry';
import { timelineQuery } from './queries';
import { UserLink } from './user-link';

/** One learner's history, newest first. */
export function Timeline({ userId }: { userId: string }) {
  const { paging, pagination } = useListParams({ pageParam: 'timelinePage', pageSize: 15 });
  const entries = useQuery(timelineQuery(userId, paging));
  const { hasSeveral } = useCourseTitles();

  return (
    <QueryResult load={entries} what="the timeline">
      {({ items, total }) => (
        <>
          {total === 0 && <p className="text-muted">Nothing yet. What they do will show here.</p>}
          <ol aria-label="Timeline" className="divide-y">
            {items.map((entry) => (
              <li key={entry.id} className="flex flex-wrap justify-between gap-x-6 py-2">
                <p className="min-w-0 grow basis-64 wrap-anywhere">
                  {describeTimelineEntry(entry, hasSeveral)}
                  {entry.actor && (
                    <>
                      , by <UserLink user={entry.actor} />
                    </>
                  )}
                </p>
                <span className="text-muted">
                  <DateTime at={entry.at} />
                </span>
              </li>
            ))}
          </ol>
          <div className="mt-3 flex flex-wrap items-center justify-between gap-3">
            <Link to={`/admin/audit?id=${userId}`}>What admins and staff did to this account</Link>
            <Pagination
              {...pagination(total)}
              size="small"
              hideOnSinglePage
              showLessItems
              showTotal={undefined}
            />
          </div>
        </>
      )}
    </QueryResult>
  );
}
