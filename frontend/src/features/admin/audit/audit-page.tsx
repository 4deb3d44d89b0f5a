import type { AuditEntry, NamedCourse } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Grid, Table, Typography, type TableColumnsType } from 'antd';
import { Link } from 'react-router-dom';
import { coursePath } from '../courses/course-labels';
import { useCourseTitles } from '../courses/use-course-titles';
import { submissionPath } from '../marking/paths';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { shortId } from '../ui/short-id';
import { useListParams } from '../ui/use-list-params';
import { AuditFilters } from './audit-filters';
import { describeEntry } from './describe-action';
import { auditQuery } from './queries';
import { UserLink } from './user-link';

const UUID = /^[\da-f]{8}-[\da-f-]{27}$/;

const COLUMNS: TableColumnsType<AuditEntry> = [
  { title: 'When', render: (_, { at }) => <DateTime at={at} /> },
  { title: 'What', render: (_, entry) => <span title={entry.route}>{describeEntry(entry)}</span> },
  { title: 'To what', render: (_, entry) => <Target {...entry} /> },
  { title: 'Who', render: (_, { actor }) => <UserLink user={actor} /> },
  { title: 'Request', render: (_, { requestId }) => <Id id={requestId} /> },
];

const PHONE_COLUMNS: TableColumnsType<AuditEntry> = [
  {
    title: 'What',
    render: (_, entry) => (
      <>
        <div className="font-medium">{describeEntry(entry)}</div>
        {(entry.targets.length > 0 || entry.course) && <Target {...entry} />}
        <p className="text-xs text-muted">
          <DateTime at={entry.at} /> · <UserLink user={entry.actor} />
        </p>
      </>
    ),
  },
  { title: 'Request', render: (_, { requestId }) => <Id id={requestId} /> },
];

export default function AuditPage() {
  const { filters, change, paging, pagination } = useListParams();
  const isPhone = Grid.useBreakpoint().xs;
  const { actorId, area, id, from, to } = filters;
  const filter = { actorId, area, id, from, to };
  const entries = useQuery(auditQuery({ ...filter, ...paging }));
  const emptyText = Object.values(filter).some(Boolean)
    ? 'No action matches. Clear a filter to see more.'
    : 'Nothing yet. Whatever admins and staff change or download will show here.';

  return (
    <Page
      title="Audit Trail"
      description="Every change that an admin or a member of staff made, and every download of personal data. A request’s id finds its lines in the server’s log."
    >
      <AuditFilters filters={filters} change={change} />
      <QueryResult load={entries} what="the audit trail">
        {({ items, total }) => (
          <Table<AuditEntry>
            rowKey="requestId"
            size="middle"
            dataSource={items}
            loading={entries.isPlaceholderData}
            pagination={pagination(total)}
            {...horizontalScroll(isPhone ? true : 820)}
            locale={{ emptyText }}
            columns={isPhone ? PHONE_COLUMNS : COLUMNS}
          />
        )}
      </QueryResult>
    </Page>
  );
}

function Target({ route, targets, user, module, course }: AuditEntry) {
  const { hasSeveral } = useCourseTitles();
  if (route.includes('/admin/orders/') && targets[0]) {
    return <Link to={`/admin/sales/orders/${targets[0]}`}>Order {shortId(targets[0])}</Link>;
  }
  if (route.includes('/admin/submissions/') && targets[0]) {
    return <Link to={submissionPath(targets[0])}>Submission {shortId(targets[0])}</Link>;
  }

  const showsCourse = course !== null && (hasSeveral || targets.includes(course.id));
  if (targets.length === 0 && !showsCourse) return <span className="text-muted">—</span>;
  const unnamed = targets.filter((id) => ![user?.id, module?.id, course?.id].includes(id));

  return (
    <span className="flex flex-wrap gap-x-3">
      {user && <UserLink user={user} />}
      {module && <span>{module.title}</span>}
      {unnamed.map((id, index) => (
        <Id key={index} id={id} />
      ))}
      {showsCourse && <CourseLink {...course} />}
    </span>
  );
}

function CourseLink({ id, title }: NamedCourse) {
  if (title === null) return <span className="text-muted">Course {shortId(id)}</span>;
  return <Link to={coursePath(id)}>{title}</Link>;
}

function Id({ id }: { id: string }) {
  if (!UUID.test(id)) return <span className="wrap-anywhere">{id}</span>;
  return (
    <Typography.Text className="whitespace-nowrap" title={id} copyable={{ text: id }}>
      <span className="font-mono">{shortId(id)}</span>
    </Typography.Text>
  );
}
