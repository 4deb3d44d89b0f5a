import type { AuditEntry, ModuleOutline } from '@academy/contracts';
import { Table, Typography } from 'antd';
import { Link } from 'react-router-dom';
import { useList, useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { useListing } from '../ui/use-list-params';
import { When } from '../ui/date-time';
import { wordAction } from './describe-action';
import { AuditFilters } from './audit-filters';
import { UserLink } from './user-link';

const UUID = /^[\da-f]{8}-[\da-f-]{27}$/;

export default function AuditTab() {
  const { filters, change, paging, pagination } = useListing();
  const { actorId, area, id, from, to } = filters;
  const filter = { actorId, area, id, from, to };
  const entries = useList<AuditEntry>('audit', { ...filter, ...paging });
  const emptyText = Object.values(filter).some(Boolean)
    ? 'No action matches. Clear a filter to see more.'
    : 'Nothing yet. Whatever an admin changes or downloads will show here.';

  return (
    <section>
      <h2 className="text-lg">Audit Trail</h2>
      <p className="mb-3 text-muted">
        Every change that an admin made, and every download of personal data. A request’s id finds
        its lines in the server’s log.
      </p>
      <AuditFilters filters={filters} change={change} />
      <Read load={entries} what="the audit trail">
        {({ items, total }) => (
          <Table<AuditEntry>
            rowKey="requestId"
            size="middle"
            dataSource={items}
            loading={entries.isPlaceholderData}
            pagination={pagination(total)}
            {...sideways(820)}
            locale={{ emptyText }}
            columns={[
              { title: 'When', render: (_, { at }) => <When at={at} /> },
              {
                title: 'What',
                render: (_, { route }) => <span title={route}>{wordAction(route)}</span>,
              },
              { title: 'To what', render: (_, entry) => <Target {...entry} /> },
              { title: 'Who', render: (_, { actor }) => <UserLink user={actor} /> },
              { title: 'Request', render: (_, { requestId }) => <Id id={requestId} /> },
            ]}
          />
        )}
      </Read>
    </section>
  );
}

function Target({ route, targets, user }: AuditEntry) {
  const [first, ...others] = targets;
  const modules = useRead<ModuleOutline[]>('modules').data;
  const module = route.includes('/admin/modules')
    ? modules?.find(({ id }) => id === first)
    : undefined;
  if (first === undefined) return <span className="text-muted">—</span>;
  if (route.includes('/admin/orders/')) {
    return <Link to={`/admin/sales/orders/${first}`}>Order {first.slice(0, 8)}</Link>;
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
      <span className="font-mono">{id.slice(0, 8)}</span>
    </Typography.Text>
  );
}
