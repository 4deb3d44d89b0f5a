import { useQuery } from '@tanstack/react-query';
import { QueueFilters } from '../courses/queue-filters';
import { parseKey } from '../ui/options';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { submissionsQuery } from './queries';
import { QueueTable } from './queue-table';
import { STATUS_LABELS } from './submission';

const EMPTY_TEXTS = {
  submitted:
    'Nothing is waiting. To set homework, add an exercise to a section of a module, and have staff mark it.',
  returned: 'No work is back with a learner.',
  passed: 'No work has been passed yet.',
};

export default function QueuePage() {
  const { filters, change, paging, pagination } = useListParams();
  const status = parseKey(STATUS_LABELS, filters.status) ?? 'submitted';
  const submissions = useQuery(submissionsQuery({ status, courseId: filters.course, ...paging }));

  return (
    <Page
      title="Marking"
      description="Work that learners have handed in. What has waited longest comes first."
    >
      <QueueFilters
        statusLabels={STATUS_LABELS}
        status={status}
        permission="submissions:read"
        courseId={filters.course}
        onChange={change}
      />
      <QueryResult load={submissions} what="the work that was handed in">
        {({ items, total }) => (
          <QueueTable
            submissions={items}
            loading={submissions.isPlaceholderData}
            pagination={pagination(total)}
            emptyText={EMPTY_TEXTS[status]}
          />
        )}
      </QueryResult>
    </Page>
  );
}
