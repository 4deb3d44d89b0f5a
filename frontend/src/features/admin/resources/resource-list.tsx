import type { Versioned } from '@academy/contracts';
import { matchesSearch } from '@academy/contracts/search';
import { Button, Input, Table, type TableColumnsType } from 'antd';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../../shared/api/client';
import { useEditing } from '../editing/use-form-draft';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { useConfirm } from '../ui/use-confirm';
import type { Kind, Listed } from './resource-kind';
import { ResourceDialog } from './resource-dialog';

export function ResourceList<Item extends Listed>({
  kind,
  items,
}: {
  kind: Kind<Item>;
  items: Versioned<Item>[];
}) {
  const { path, title, noun, nameOf } = kind;
  const confirm = useConfirm();
  const [words, setWords] = useState('');
  const [editing, setEditing] = useEditing<Versioned<Item>>(path);
  const remove = useWrite((id: string) => api.delete(adminPath(`${path}/${id}`)), {
    done: `${noun} deleted successfully`,
  });

  const askToDelete = (item: Item) => {
    confirm(
      {
        title: `Delete “${nameOf(item)}”?`,
        content: 'Learners will no longer see it. This cannot be undone.',
        okText: 'Delete',
      },
      () => remove.mutateAsync(item.id),
    );
  };
  const matches = (item: Item) =>
    matchesSearch(`${nameOf(item)} ${item.description} ${item.keywords ?? ''}`, words);

  return (
    <section>
      <div className="mb-4 flex flex-wrap items-center gap-2">
        <div className="mr-auto">
          <h2 className="text-lg">{title}</h2>
        </div>
        <div className="max-sm:order-last max-sm:w-full">
          <Input
            allowClear
            aria-label={`Search ${title}`}
            placeholder="Search"
            value={words}
            onChange={({ target }) => {
              setWords(target.value);
            }}
          />
        </div>
        <Button
          type="primary"
          icon={<Plus size={16} />}
          onClick={() => {
            setEditing({});
          }}
        >
          Add {noun}
        </Button>
      </div>
      <Table<Versioned<Item>>
        rowKey="id"
        size="middle"
        dataSource={items.filter(matches)}
        pagination={{ pageSize: 25, hideOnSinglePage: true, showSizeChanger: false }}
        locale={{
          emptyText:
            items.length > 0
              ? 'Nothing matches. Try other words.'
              : `There are none yet. Choose Add ${noun}.`,
        }}
        columns={[
          {
            title: noun,
            render: (_, item) => (
              <div className="wrap-anywhere">
                <div className="font-medium">{nameOf(item)}</div>
                <div className="line-clamp-2 text-muted">{item.description}</div>
              </div>
            ),
          },
          ...(kind.columns as TableColumnsType<Versioned<Item>>).map((column) => ({
            ...column,
            responsive: ['md' as const],
          })),
          {
            title: 'Actions',
            align: 'right',
            render: (_, item) => (
              <div className="flex justify-end gap-2">
                <Button
                  aria-label={`Edit ${nameOf(item)}`}
                  title="Edit"
                  icon={<Pencil size={16} />}
                  onClick={() => {
                    setEditing({ item });
                  }}
                />
                <Button
                  danger
                  aria-label={`Delete ${nameOf(item)}`}
                  title="Delete"
                  icon={<Trash2 size={16} />}
                  onClick={() => {
                    askToDelete(item);
                  }}
                />
              </div>
            ),
          },
        ]}
      />
      {editing && (
        <ResourceDialog
          kind={kind}
          item={editing.item}
          onClosed={() => {
            setEditing(undefined);
          }}
        />
      )}
    </section>
  );
}
