import type { ModuleStanding } from '@academy/contracts';
import { Progress, Table, type TableColumnsType } from 'antd';
import { duration, plural } from '../../../../shared/lib/format';
import { useRead } from '../../api/use-admin-mutation';
import { Read } from '../../ui/query-result';
import { Section } from '../../ui/section';
import { sideways } from '../../ui/horizontal-scroll';
import { When } from '../../ui/date-time';

const COLUMNS: TableColumnsType<ModuleStanding> = [
  { title: 'Module', dataIndex: 'title' },
  {
    title: 'Progress',
    width: 200,
    render: (_, { title, percent }) => (
      <Progress size="small" percent={percent} aria-label={title} />
    ),
  },
  {
    title: 'Best quiz score',
    render: (_, { quizScore }) => (quizScore === null ? 'None' : `${quizScore}%`),
  },
  { title: 'Time', render: (_, { minutes }) => duration(minutes) },
  {
    title: 'Last studied',
    render: (_, { lastStudiedAt }) => lastStudiedAt && <When at={lastStudiedAt} />,
  },
];

export function ProgressSection({ userId }: { userId: string }) {
  const load = useRead<ModuleStanding[]>(`users/${userId}/progress`);

  return (
    <Section title="Progress">
      <Read load={load} what="their progress" heading="h3">
        {(modules) => {
          const begun = modules.filter(({ lastStudiedAt }) => lastStudiedAt);
          const completed = begun.filter(({ percent }) => percent === 100);
          return (
            <>
              <p className="text-muted">
                Begun {begun.length} and completed {completed.length} of{' '}
                {plural(modules.length, 'module')}.
              </p>
              {begun.length > 0 && (
                <div className="mt-3">
                  <Table
                    rowKey="moduleId"
                    size="small"
                    columns={COLUMNS}
                    dataSource={begun}
                    pagination={false}
                    {...sideways('max-content')}
                  />
                </div>
              )}
            </>
          );
        }}
      </Read>
    </Section>
  );
}
