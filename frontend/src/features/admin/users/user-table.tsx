import type { ManagedUser, UserSort } from '@academy/contracts';
import { Button, Empty, Table, type TableColumnsType, type TableColumnType } from 'antd';
import { Trash2 } from 'lucide-react';
import { Link, useLocation } from 'react-router-dom';
import { nameBesideAddress, nameOf } from '../../../shared/account/names';
import { Badge } from '../../../shared/ui/badge';
import { sideways } from '../ui/horizontal-scroll';
import type { useListing } from '../ui/use-list-params';
import { When } from '../ui/date-time';
import { useErase } from './use-delete-user';

interface Props {
  items: ManagedUser[];
  total: number;
  loading: boolean;
  listing: ReturnType<typeof useListing>;
}

export function UserTable({ items, total, loading, listing }: Props) {
  const { sort = 'createdAt', order = 'desc' } = listing.filters;
  const { search: listSearch } = useLocation();
  const erase = useErase();

  const direction = order === 'asc' ? 'ascend' : 'descend';
  const sortedBy = (key: UserSort): TableColumnType<ManagedUser> => ({
    key,
    sorter: true,
    // The list always has an order, so a third press starts over.
    sortDirections: ['ascend', 'descend', 'ascend'],
    sortOrder: sort === key ? direction : null,
  });

  const columns: TableColumnsType<ManagedUser> = [
    {
      title: 'Name',
      ...sortedBy('name'),
      render: (_, user) => (
        <Link
          to={`/admin/users/${user.id}`}
          state={{ listSearch }}
          className="block max-w-56 truncate font-medium"
        >
          {nameBesideAddress(user)}
        </Link>
      ),
    },
    {
      title: 'Email',
      ...sortedBy('email'),
      render: (_, { email }) => (
        <span title={email} className="block max-w-64 truncate">
          {email}
        </span>
      ),
    },
    { title: 'ID', render: (_, { id }) => <code title={id}>{id.slice(0, 8)}</code> },
    {
      title: 'Role',
      render: (_, { role }) => (role === 'admin' ? <Badge>Admin</Badge> : 'Learner'),
    },
    { title: 'Access', render: (_, user) => (user.hasAccess ? 'Full course' : 'Preview only') },
    {
      title: 'Joined',
      ...sortedBy('createdAt'),
      render: (_, user) => <When at={user.createdAt} dayOnly />,
    },
    {
      title: 'Last active',
      ...sortedBy('lastActiveAt'),
      render: (_, { lastActiveAt }) =>
        lastActiveAt ? <When at={lastActiveAt} dayOnly /> : 'Never',
    },
    {
      title: 'Delete',
      align: 'center',
      render: (_, user) => (
        <Button
          type="text"
          danger
          aria-label={`Delete ${nameOf(user)}`}
          icon={<Trash2 className="size-4" />}
          onClick={() => {
            erase(user);
          }}
        />
      ),
    },
  ];

  const nobody = (
    <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="No users found">
      <Button
        onClick={() => {
          listing.change({ search: '', role: '', access: '' });
        }}
      >
        Show everyone
      </Button>
    </Empty>
  );

  return (
    <Table
      rowKey="id"
      size="middle"
      columns={columns}
      dataSource={items}
      loading={loading}
      {...sideways('max-content')}
      showSorterTooltip={false}
      locale={{ emptyText: nobody }}
      pagination={listing.pagination(total)}
      onChange={(_page, _filters, sorter, { action }) => {
        if (action !== 'sort' || Array.isArray(sorter)) return;
        listing.change({
          sort: String(sorter.columnKey),
          order: sorter.order === 'ascend' ? 'asc' : 'desc',
        });
      }}
    />
  );
}
