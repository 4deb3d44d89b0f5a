import type { Submission } from '@academy/api-types';
import { Grid, Table, type TableColumnsType, type TablePaginationConfig } from 'antd';
import { DateTime } from '../ui/date-time';
import { RecordLink } from '../ui/record-link';
import { submissionPath } from './paths';
import { learnerName } from './submission';
import { SubmissionPlace } from './submission-place';

interface Props {
  submissions: Submission[];
  loading: boolean;
  pagination: TablePaginationConfig;
  emptyText: string;
}

export function QueueTable({ submissions, loading, pagination, emptyText }: Props) {
  const isNarrow = !Grid.useBreakpoint().md;

  const columns: TableColumnsType<Submission> = [
    {
      title: 'Learner',
      width: isNarrow ? undefined : '30%',
      render: (_, submission) => (
        <div className="wrap-anywhere">
          <RecordLink
            to={submissionPath(submission.id)}
            aria-label={`${learnerName(submission)}: ${submission.exercise.title}`}
            className="font-medium"
          >
            {learnerName(submission)}
          </RecordLink>
          {isNarrow ? (
            <>
              <ExerciseCell submission={submission} />
              <HandedInCell submission={submission} />
            </>
          ) : (
            <div className="text-muted">{submission.learner?.email}</div>
          )}
        </div>
      ),
    },
    {
      title: 'Exercise',
      hidden: isNarrow,
      render: (_, submission) => <ExerciseCell submission={submission} />,
    },
    {
      title: 'Handed in',
      width: 200,
      hidden: isNarrow,
      render: (_, submission) => <HandedInCell submission={submission} />,
    },
  ];

  return (
    <Table
      rowKey="id"
      size="middle"
      tableLayout="fixed"
      columns={columns}
      dataSource={submissions}
      loading={loading}
      pagination={pagination}
      locale={{ emptyText }}
    />
  );
}

function ExerciseCell({ submission }: { submission: Submission }) {
  return (
    <div className="wrap-anywhere">
      <bdi>{submission.exercise.title}</bdi>
      <div className="text-muted">
        <SubmissionPlace submission={submission} />
      </div>
    </div>
  );
}

function HandedInCell({ submission: { submittedAt, attempt } }: { submission: Submission }) {
  return (
    <div>
      <DateTime at={submittedAt} />
      {attempt > 1 && <div className="text-muted">Attempt {attempt}</div>}
    </div>
  );
}
