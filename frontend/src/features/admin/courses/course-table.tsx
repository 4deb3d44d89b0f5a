import type { ListedCourse } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { formatMoney } from '@academy/contracts/money';
import { Table } from 'antd';
import { Link } from 'react-router-dom';
import { useCan } from '../../../shared/account/use-can';
import { detectDirection } from '../../../shared/lib/direction';
import { formatQuantity } from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import { useSwap } from '../api/use-swap';
import { modulesPath } from '../modules/module-dialogs';
import { MoveButtons } from '../ui/move-buttons';
import { RecordLink } from '../ui/record-link';
import { ACCESS_LABELS, coursePath, CourseStatus } from './course-labels';
import { coursesQuery, reorderCourses } from './queries';

export function CourseTable({ courses }: { courses: ListedCourse[] }) {
  // The main course is always the first.
  const movable = courses.filter(({ id }) => id !== MAIN_COURSE_ID);
  const mayOrder = useCan('courses:manage') && movable.length > 1;
  const swap = useSwap(movable, coursesQuery.queryKey, (courseIds) =>
    reorderCourses({ courseIds }),
  );

  function showMoveButtons(course: ListedCourse) {
    const index = movable.indexOf(course);
    if (index === -1) return null;
    return (
      <div className="flex items-center max-md:flex-col">
        <MoveButtons
          name={course.title}
          index={index}
          count={movable.length}
          onMove={(to) => {
            swap(index, to);
          }}
        />
      </div>
    );
  }

  return (
    <Table
      size="middle"
      rowKey="id"
      dataSource={courses}
      pagination={false}
      columns={[
        {
          title: 'Order',
          width: 1,
          hidden: !mayOrder,
          render: (_, course) => showMoveButtons(course),
        },
        {
          title: 'Course',
          render: (_, course) => (
            <>
              <Title course={course} />
              <div className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 md:hidden">
                <CourseStatus status={course.status} />
                <span>{ACCESS_LABELS[course.access]}</span>
                <Price course={course} />
                <ModulesLink course={course} />
              </div>
            </>
          ),
        },
        {
          title: 'Status',
          responsive: ['md'],
          render: (_, { status }) => <CourseStatus status={status} />,
        },
        { title: 'Access', responsive: ['md'], render: (_, { access }) => ACCESS_LABELS[access] },
        { title: 'Price', responsive: ['md'], render: (_, course) => <Price course={course} /> },
        {
          title: 'Modules',
          responsive: ['md'],
          render: (_, course) => <ModulesLink course={course} />,
        },
      ]}
    />
  );
}

function Title({ course: { id, title } }: { course: ListedCourse }) {
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      <RecordLink
        to={coursePath(id)}
        dir={detectDirection(title)}
        className="font-medium wrap-anywhere"
      >
        {title}
      </RecordLink>
      {id === MAIN_COURSE_ID && <Badge>Main</Badge>}
    </div>
  );
}

function Price({ course: { access, price, currency } }: { course: ListedCourse }) {
  if (access !== 'paid' || currency === null) return null;
  if (price === null) return <span className="text-muted">No price yet</span>;
  return <span className="tabular-nums">{formatMoney(price, currency)}</span>;
}

function ModulesLink({ course: { id, moduleCount } }: { course: ListedCourse }) {
  return (
    <Link to={modulesPath(id)} className="whitespace-nowrap">
      {formatQuantity(moduleCount, 'module')}
    </Link>
  );
}
