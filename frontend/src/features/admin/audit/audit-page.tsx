import type { AuditEntry } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { Grid, Table, Typography, type TableColumnsType } from 'antd';
import { Link } from 'react-router-dom';
import { modulesQuery } from '../modules/queries';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { shortId } from '../ui/short-id';
import { useListParams } from '../ui/use-list-params';
import { AuditFilters } from './audit-filters';
import { describeAction } from './describe-action';
import { auditQuery } from './queries';
import { UserLink } from './user-link';

const UUID = /^[\da-f]{8}-[\da-f-]{27}$/;

const COLUMNS: TableColumnsType<AuditEntry> = [
  { title: 'When', render: (_, { at }) => <DateTime at={at} /> },
  { title: 'What', render: (_, { route }) => <span title={route}>{describeAction(route)}</span> },
  { title: 'To what', render: (_, entry) => <Target {...entry} /> },
  { title: 'Who', render: (_, { actor }) => <UserLink user={actor} /> },
  { title: 'Request', render: (_, { requestId }) => <Id id={requestId} /> },
];

const PHONE_COLUMNS: TableColumnsType<AuditEntry> = [
  {
    title: 'What',
    render: (_, entry) => (
      <>
        <div className="font-medium">{describeAction(entry.route)}</div>
        {entry.targets.length > 0 && <Target {...entry} />}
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
    : 'Nothing yet. Whatever an admin changes or downloads will show here.';

  return (
    <Page
      title="Audit Trail"
      description="Every change that an admin made, and every download of personal data. A request’s id finds its lines in the server’s log."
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

function Target({ route, targets, user }: AuditEntry) {
  const [first, ...others] = targets;
  const modules = useQuery(modulesQuery(MAIN_COURSE_ID)).data;
  const module = route.includes('/admin/modules')
    ? modules?.find(({ id }) => id === first)
    : undefined;
  if (first === undefined) return <span className="text-muted">—</span>;
  if (route.includes('/admin/orders/')) {
    return <Link to={`/admin/sales/orders/${first}`}>Order {shortId(first)}</Link>;
  }

  return (
    <span className="flex flex-wrap gap-x-3">
      {user ? <UserLink user={user} /> : (module?.title ?? <Id id={first} />)}
      {others.map((id, index) => (
        <Id key={index} id={id} />
      ))}
    </span>
  );
}

function Id({ id }: { id: string }) {
  if (!UUID.test(id)) return <span className="wrap-anywhere">{id}</span>;
  return (
    <Typography.Text className="whitespace-nowrap" title={id} copyable={{ text: id }}>
      <span className="font-mono">{shortId(id)}</span>
    </Typography.Text>
  );
}
