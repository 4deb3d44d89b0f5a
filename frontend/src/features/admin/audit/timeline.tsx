import type { ModuleOutline, TimelineEntry } from '@academy/contracts';
import { Pagination } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useList, useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { When } from '../ui/date-time';
import { wordEntry } from './describe-timeline-entry';
import { UserLink } from './user-link';

const PAGE_SIZE = 15;

/** One learner's history, newest first. */
export function Timeline({ userId }: { userId: string }) {
  return <Pages key={userId} userId={userId} />;
}

function Pages({ userId }: { userId: string }) {
  const [page, setPage] = useState(1);
  const paging = { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
  const entries = useList<TimelineEntry>(`users/${userId}/timeline`, paging);
  const modules = useRead<ModuleOutline[]>('modules').data;

  return (
    <Read load={entries} what="the timeline">
      {({ items, total }) => (
        <>
          {total === 0 && <p className="text-muted">Nothing yet. What they do will show here.</p>}
          <ol aria-label="Timeline" className="divide-y">
            {items.map((entry) => (
              <li key={entry.id} className="flex flex-wrap justify-between gap-x-6 py-2">
                <span className="min-w-0 grow basis-64 wrap-anywhere">
                  {wordEntry(entry, modules)}
                  {entry.actor && (
                    <>
                      , by <UserLink user={entry.actor} />
                    </>
                  )}
                </span>
                <span className="text-muted">
                  <When at={entry.at} />
                </span>
              </li>
            ))}
          </ol>
          <div className="mt-3 flex flex-wrap items-center justify-between gap-3">
            <Link to={`/admin/audit?id=${userId}`}>What admins did to this account</Link>
            <Pagination
              size="small"
              hideOnSinglePage
              showLessItems
              showSizeChanger={false}
              current={page}
              pageSize={PAGE_SIZE}
              total={total}
              onChange={setPage}
            />
          </div>
        </>
      )}
    </Read>
  );
}
