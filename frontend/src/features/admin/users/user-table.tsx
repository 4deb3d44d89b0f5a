import type { ManagedUser } from '@academy/api-types';
import { hasAccessByRole } from '@academy/contracts/access';
import { Button, Empty, Table, type TableColumnsType, type TableColumnType } from 'antd';
import { Trash2 } from 'lucide-react';
import { nameBesideAddress, nameOrEmail } from '../../../shared/account/names';
import { useCan } from '../../../shared/account/use-can';
import { Badge } from '../../../shared/ui/badge';
import { useCourseTitles } from '../courses/use-course-titles';
import { listRoleLabels } from '../staff/roles';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { RecordLink } from '../ui/record-link';
import { shortId } from '../ui/short-id';
import type { ListParams } from '../ui/use-list-params';
import type { UserFilter } from './queries';
import { useDeleteUser } from './use-delete-user';
import { toUserFilter } from './user-filters';

interface Props {
  items: ManagedUser[];
  total: number;
  loading: boolean;
  listParams: ListParams;
}

export function UserTable({ items, total, loading, listParams }: Props) {
  const { sort = 'createdAt', order = 'desc' } = toUserFilter(listParams.filters);
  const askToDelete = useDeleteUser();
  const mayDelete = useCan('users:erase');

  const direction = order === 'asc' ? 'ascend' : 'descend';
  const sortedBy = (key: UserFilter['sort']): TableColumnType<ManagedUser> => ({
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
        <RecordLink to={`/admin/users/${user.id}`} className="block max-w-56 truncate font-medium">
          {nameBesideAddress(user)}
        </RecordLink>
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
    { title: 'ID', render: (_, { id }) => <code title={id}>{shortId(id)}</code> },
    {
      title: 'Role',
      render: (_, user) => <Roles user={user} />,
    },
    { title: 'Access', render: (_, user) => <Access user={user} /> },
    {
      title: 'Joined',
      ...sortedBy('createdAt'),
      render: (_, user) => <DateTime at={user.createdAt} dayOnly />,
    },
    {
      title: 'Last active',
      ...sortedBy('lastActiveAt'),
      render: (_, { lastActiveAt }) =>
        lastActiveAt ? <DateTime at={lastActiveAt} dayOnly /> : 'Never',
    },
    {
      title: 'Delete',
      align: 'center',
      hidden: !mayDelete,
      render: (_, user) => (
        <Button
          type="text"
          danger
          aria-label={`Delete ${nameOrEmail(user)}`}
          icon={<Trash2 className="size-4" />}
          onClick={() => {
            askToDelete(user);
          }}
        />
      ),
    },
  ];

  const noUsers = (
    <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="No users found">
      <Button
        onClick={() => {
          listParams.change({ search: '', role: '', courseId: '', access: '' });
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
      {...horizontalScroll('max-content')}
      showSorterTooltip={false}
      locale={{ emptyText: noUsers }}
      pagination={listParams.pagination(total)}
      onChange={(_page, _filters, sorter, { action }) => {
        if (action !== 'sort' || Array.isArray(sorter)) return;
        listParams.change({
          sort: String(sorter.columnKey),
          order: sorter.order === 'ascend' ? 'asc' : 'desc',
        });
      }}
    />
  );
}

function Roles({ user }: { user: ManagedUser }) {
  const labels = user.role === 'admin' ? ['Admin'] : listRoleLabels(user);
  if (labels.length === 0) return 'Learner';

  return (
    <span className="flex gap-1">
      {labels.map((label) => (
        <Badge key={label}>{label}</Badge>
      ))}
    </span>
  );
}

function Access({ user }: { user: ManagedUser }) {
  const { hasSeveral, findTitle } = useCourseTitles();
  if (!hasSeveral) return user.hasAccess ? 'Full course' : 'Preview only';
  if (hasAccessByRole(user.role)) return 'All courses';

  const courseIds = new Set([...user.courseIds, ...user.taughtCourseIds]);
  const titles = [...courseIds].flatMap((courseId) => findTitle(courseId) ?? []).join(', ');
  return (
    <span title={titles} className="block max-w-56 truncate">
      {titles || 'Not enrolled'}
    </span>
  );
}
