import type { ImportedLearner, LearnerImport } from '@academy/api-types';
import { Table } from 'antd';
import { formatQuantity } from '../../../shared/numbers/format';

function describeEffect({ exists, access }: ImportedLearner) {
  if (exists) return access ? 'Access for their account' : 'Has an account. No change';
  return access ? 'New account, with access' : 'New account';
}

function summarize(learners: ImportedLearner[]): string {
  const known = learners.filter(({ exists }) => exists).length;
  const withAccess = learners.filter(({ access }) => access).length;
  const nameless = learners.filter(({ exists, firstName }) => !exists && !firstName).length;
  return [
    `${formatQuantity(learners.length - known, 'new account')}.`,
    known > 0 && `${formatQuantity(known, 'account')} there already.`,
    withAccess > 0 && `Access for ${withAccess.toLocaleString('en-US')}.`,
    nameless > 0 && `The first sign-in will ask for ${formatQuantity(nameless, 'missing name')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The rows as they will be saved. */
export function LearnerPreview({ learners }: Pick<LearnerImport, 'learners'>) {
  return (
    <>
      <p role="status" className="font-semibold">
        {summarize(learners)}
      </p>
      <Table
        size="small"
        tableLayout="fixed"
        rowKey="line"
        className="wrap-anywhere"
        pagination={{ pageSize: 10, hideOnSinglePage: true, showSizeChanger: false }}
        dataSource={learners}
        columns={[
          { title: 'First name', dataIndex: 'firstName' },
          { title: 'Last name', dataIndex: 'lastName' },
          {
            title: 'Email',
            width: '46%',
            render: (_, learner) => (
              <>
                {learner.email}
                <p className="text-sm text-muted">{describeEffect(learner)}</p>
              </>
            ),
          },
        ]}
      />
    </>
  );
}
