import { matchesSearch } from '@academy/contracts/search';
import { useQuery } from '@tanstack/react-query';
import { Button, Input, Table, type TableColumnsType } from 'antd';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { collectionQuery } from '../editing/collection';
import { EditDialog } from '../editing/edit-dialog';
import { editPath, EditRoutes } from '../editing/edit-routes';
import { ActionButton } from '../ui/action-button';
import { AddButton } from '../ui/add-button';
import { QueryResult } from '../ui/query-result';
import { useDialogRoute } from '../ui/use-dialog-route';
import { useListParams } from '../ui/use-list-params';
import { resourceListPath, type Resource, type ResourceKind } from './resource-kind';

interface Props<Item extends Resource, Values> {
  kind: ResourceKind<Item, Values>;
  courseId: string;
}

export function ResourceList<Item extends Resource, Values extends object>({
  kind,
  courseId,
}: Props<Item, Values>) {
  const { noun, defaults, Fields } = kind;
  const collection = kind.getCollection(courseId);
  const load = useQuery(collectionQuery(collection));

  return (
    <QueryResult load={load} what="the resources">
      {(items) => (
        <>
          <ResourceTable kind={kind} courseId={courseId} items={items} />
          <EditRoutes
            pagePath={resourceListPath(kind.key)}
            collectionName={collection.name}
            noun={noun.toLowerCase()}
            items={items}
          >
            {(dialog) => (
              <EditDialog
                {...dialog}
                collection={collection}
                noun={noun}
                defaults={defaults}
                width={720}
              >
                <Fields item={dialog.item} courseId={courseId} />
              </EditDialog>
            )}
          </EditRoutes>
        </>
      )}
    </QueryResult>
  );
}

function ResourceTable<Item extends Resource, Values>({
  kind,
  courseId,
  items,
}: Props<Item, Values> & { items: Item[] }) {
  const { title, noun, getName } = kind;
  const dialog = useDialogRoute(resourceListPath(kind.key));
  const { filters, change, pagination } = useListParams();
  // The address follows a moment behind the keys, so it gives only the first value.
  const [search, setSearch] = useState(filters.search ?? '');
  const found = items.filter((item) =>
    matchesSearch(`${getName(item)} ${item.description} ${item.keywords ?? ''}`, search),
  );

  const columns: TableColumnsType<Item> = [
    {
      title: noun,
      render: (_, item) => (
        <div className="wrap-anywhere">
          <div className="font-medium">{getName(item)}</div>
          <div className="line-clamp-2 text-muted">{item.description}</div>
        </div>
      ),
    },
    ...kind.columns.map((column) => ({ ...column, responsive: ['md' as const] })),
    {
      title: 'Actions',
      align: 'right',
      render: (_, item) => (
        <div className="flex justify-end gap-2">
          <Button
            aria-label={`Edit ${getName(item)}`}
            title="Edit"
            icon={<Pencil size={16} />}
            onClick={() => {
              dialog.open(editPath(item.id));
            }}
          />
          <ActionButton
            danger
            aria-label={`Delete ${getName(item)}`}
            title="Delete"
            icon={<Trash2 size={16} />}
            action={() => kind.getCollection(courseId).delete(item.id)}
            confirmation={{
              title: `Delete “${getName(item)}”?`,
              content: 'Learners will no longer see it. This cannot be undone.',
              okText: 'Delete',
            }}
            successMessage={`${noun} deleted successfully`}
          />
        </div>
      ),
    },
  ];

  return (
    <section>
      <div className="mb-4 flex flex-wrap items-center gap-2">
        <h3 className="mr-auto text-base">{title}</h3>
        <div className="max-sm:order-last max-sm:w-full">
          <Input
            allowClear
            aria-label={`Search ${title}`}
            placeholder="Search"
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              change({ search: target.value });
            }}
          />
        </div>
        <AddButton
          onClick={() => {
            dialog.open(editPath());
          }}
        >
          Add {noun}
        </AddButton>
      </div>
      <Table<Item>
        rowKey="id"
        size="middle"
        columns={columns}
        dataSource={found}
        pagination={{ ...pagination(found.length), hideOnSinglePage: true }}
        locale={{
          emptyText:
            items.length > 0
              ? 'Nothing matches. Try other words.'
              : `There are none yet. Choose Add ${noun}.`,
        }}
      />
    </section>
  );
}
