import type { ModuleStanding } from '@academy/api-types';
import { Grid, Progress, Table, type TableColumnsType } from 'antd';
import { duration, plural } from '../../../shared/lib/format';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';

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
    render: (_, { lastStudiedAt }) => lastStudiedAt && <DateTime at={lastStudiedAt} />,
  },
];

/** A bar that the edge of the screen cut off would look full. */
const PHONE_COLUMNS: TableColumnsType<ModuleStanding> = [
  {
    title: 'Module',
    render: (_, { title, percent, quizScore, minutes, lastStudiedAt }) => (
      <>
        <div>{title}</div>
        <Progress size="small" percent={percent} aria-label={title} />
        <div className="text-xs text-muted">
          {quizScore !== null && `Quiz ${quizScore}% · `}
          {duration(minutes)} · {lastStudiedAt && <DateTime at={lastStudiedAt} />}
        </div>
      </>
    ),
  },
];

/** One learner's work in the modules of one course. */
export function ModuleProgress({ modules }: { modules: ModuleStanding[] }) {
  const isPhone = Grid.useBreakpoint().xs;
  const begun = modules.filter(({ lastStudiedAt }) => lastStudiedAt);
  const completed = begun.filter(({ percent }) => percent === 100);

  return (
    <>
      <p className="text-muted">
        Begun {begun.length} and completed {completed.length} of {plural(modules.length, 'module')}.
      </p>
      {begun.length > 0 && (
        <div className="mt-3">
          <Table
            rowKey="moduleId"
            size="small"
            columns={isPhone ? PHONE_COLUMNS : COLUMNS}
            dataSource={begun}
            pagination={false}
            {...horizontalScroll(isPhone ? true : 'max-content')}
          />
        </div>
      )}
    </>
  );
}
