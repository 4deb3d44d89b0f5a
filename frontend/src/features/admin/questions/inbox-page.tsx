import type { InboxQuestion } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Table, type TableColumnsType } from 'antd';
import { ButtonLink } from '../../../shared/ui/button';
import { QueueFilters } from '../courses/queue-filters';
import { parseKey } from '../ui/options';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { RecordLink } from '../ui/record-link';
import { useListParams } from '../ui/use-list-params';
import { INBOX, questionPath, SAVED_ANSWERS } from './paths';
import { inboxQuery } from './queries';
import { askerName, QuestionOrigin } from './question-origin';

const STATUS_LABELS = { waiting: 'Waiting', answered: 'Answered' };

const EMPTY_TEXTS = {
  waiting: 'Nothing is waiting. When the mentor cannot help, a learner can send the question here.',
  answered: 'No question has been answered yet.',
};

const COLUMNS: TableColumnsType<InboxQuestion> = [
  {
    title: 'Question',
    render: (_, each) => (
      <div className="wrap-anywhere">
        <RecordLink to={questionPath(each.id)} className="line-clamp-3 font-medium">
          <bdi>{each.question}</bdi>
        </RecordLink>
        <div className="text-muted">
          <bdi>{askerName(each)}</bdi> · <QuestionOrigin question={each} />
        </div>
      </div>
    ),
  },
];

export default function InboxPage() {
  const { filters, change, paging, pagination } = useListParams();
  const { course: courseId } = filters;
  const status = parseKey(STATUS_LABELS, filters.status) ?? 'waiting';
  const inbox = useQuery(inboxQuery({ status, courseId, ...paging }));

  return (
    <Page
      title={INBOX.label}
      description="What learners have sent with “Ask the instructor”. What has waited longest comes first."
      actions={
        <ButtonLink
          variant="secondary"
          size="small"
          to={courseId ? `${SAVED_ANSWERS.to}?course=${courseId}` : SAVED_ANSWERS.to}
        >
          {SAVED_ANSWERS.label}
        </ButtonLink>
      }
    >
      <QueueFilters
        statusLabels={STATUS_LABELS}
        status={status}
        permission="mentor:read"
        courseId={courseId}
        onChange={change}
      />
      <QueryResult load={inbox} what="the questions">
        {({ items, total }) => (
          <Table
            rowKey="id"
            size="middle"
            tableLayout="fixed"
            columns={COLUMNS}
            dataSource={items}
            loading={inbox.isPlaceholderData}
            pagination={pagination(total)}
            locale={{ emptyText: EMPTY_TEXTS[status] }}
          />
        )}
      </QueryResult>
    </Page>
  );
}
