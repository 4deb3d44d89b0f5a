import type { ListedChallenge, ListedQuest, GoalKind } from '@academy/contracts';
import { Button, Table, type TableColumnsType } from 'antd';
import { Plus } from 'lucide-react';
import type { ComponentType } from 'react';
import { Badge } from '../../../shared/ui/badge';
import { useEditing } from '../editing/use-form-draft';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { NOUNS, type DialogProps } from './fields';
import { Retirement } from './retire-button';

interface Props<Item> {
  kind: GoalKind;
  title: string;
  about: string;
  nameOf: (item: Item) => string;
  order?: (a: Item, b: Item) => number;
  /** Says that it is on offer now. */
  standingOf: (item: Item) => string | undefined;
  /** Those that only this kind has. */
  columns: TableColumnsType<Item>;
  Dialog: ComponentType<DialogProps<Item>>;
}

export function PursuitList<Item extends ListedQuest | ListedChallenge>(props: Props<Item>) {
  const { kind, title, about, nameOf, order = () => 0, standingOf, Dialog } = props;
  const items = useRead<Item[]>(`${kind}s`);
  const [editing, setEditing] = useEditing<Item>(`${kind}s`);

  const columns: TableColumnsType<Item> = [
    {
      title: 'Name and goal',
      render: (_, item) => (
        <div className="wrap-anywhere">
          <div className="font-medium">{nameOf(item)}</div>
          <div className="text-xs text-muted">{item.requirements.join(' · ')}</div>
        </div>
      ),
    },
    ...props.columns.map((column) => ({ ...column, responsive: ['md' as const] })),
    { title: 'Status', render: (_, item) => <Status {...item} standing={standingOf(item)} /> },
    {
      title: 'Actions',
      align: 'right',
      render: (_, item) => (
        <div className="flex items-end justify-end gap-2 max-sm:flex-col">
          <Button
            size="small"
            aria-label={`Edit ${nameOf(item)}`}
            onClick={() => {
              setEditing({ item });
            }}
          >
            Edit
          </Button>
          <Retirement kind={kind} id={item.id} name={nameOf(item)} retired={item.retired} />
        </div>
      ),
    },
  ];

  return (
    <section aria-label={title} className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="text-lg">{title}</h2>
          <p className="text-muted">{about}</p>
        </div>
        <Button
          type="primary"
          icon={<Plus className="size-4" />}
          onClick={() => {
            setEditing({});
          }}
        >
          Add {NOUNS[kind]}
        </Button>
      </div>
      <Read load={items} what={`the ${kind}s`}>
        {(data) => (
          <Table
            rowKey="id"
            size="middle"
            columns={columns}
            dataSource={[...data].sort(order)}
            pagination={false}
          />
        )}
      </Read>
      {editing && (
        <Dialog
          {...editing}
          onClosed={() => {
            setEditing(undefined);
          }}
        />
      )}
    </section>
  );
}

function Status(props: { retired: boolean; possible: boolean; standing?: string }) {
  if (props.retired) return <Badge>Retired</Badge>;
  if (!props.possible) return <Badge tone="warning">Too much for the course</Badge>;
  return (
    <Badge tone={props.standing ? 'success' : 'brand'}>{props.standing ?? 'Waits its turn'}</Badge>
  );
}
