import type { CourseLearner } from '@academy/api-types';
import { Grid, Progress, Table, type TableColumnsType, type TablePaginationConfig } from 'antd';
import { nameBesideAddress, nameOrEmail } from '../../../shared/account/names';
import { plural } from '../../../shared/lib/format';
import { Badge } from '../../../shared/ui/badge';
import { DateTime } from '../ui/date-time';
import { RecordLink } from '../ui/record-link';

interface Props {
  courseId: string;
  learners: CourseLearner[];
  loading: boolean;
  pagination: TablePaginationConfig;
  emptyText: string;
}

export function LearnerTable({ courseId, learners, loading, pagination, emptyText }: Props) {
  const isNarrow = !Grid.useBreakpoint().md;

  const columns: TableColumnsType<CourseLearner> = [
    {
      title: 'Learner',
      width: isNarrow ? undefined : '36%',
      render: (_, learner) => (
        <div className="wrap-anywhere">
          <RecordLink
            to={`/admin/learners/${learner.id}?course=${courseId}`}
            className="font-medium"
          >
            {nameBesideAddress(learner)}
          </RecordLink>
          <div className="text-muted">{learner.email}</div>
          {isNarrow && <LearnerProgress learner={learner} />}
        </div>
      ),
    },
    {
      title: 'Progress',
      hidden: isNarrow,
      render: (_, learner) => <LearnerProgress learner={learner} />,
    },
    {
      title: 'Last studied',
      hidden: isNarrow,
      render: (_, { lastStudiedAt }) =>
        lastStudiedAt ? <DateTime at={lastStudiedAt} dayOnly /> : 'Never',
    },
    {
      title: 'Certificate',
      width: 110,
      render: (_, { certificate }) => {
        if (!certificate) return <span className="text-muted">None</span>;
        return certificate.revoked ? (
          <Badge tone="danger">Revoked</Badge>
        ) : (
          <Badge tone="success">Earned</Badge>
        );
      },
    },
  ];

  return (
    <Table
      rowKey="id"
      size="middle"
      tableLayout="fixed"
      columns={columns}
      dataSource={learners}
      loading={loading}
      pagination={pagination}
      locale={{ emptyText }}
    />
  );
}

function LearnerProgress({ learner }: { learner: CourseLearner }) {
  return (
    <>
      <Progress
        size="small"
        percent={learner.percent}
        aria-label={`Progress of ${nameOrEmail(learner)}`}
      />
      <div className="text-xs text-muted">
        {learner.completedModules} of {plural(learner.totalModules, 'module')} completed
      </div>
    </>
  );
}
