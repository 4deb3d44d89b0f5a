import type { ListedChallenge, ListedQuest } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Button, Table, type TableColumnsType } from 'antd';
import type { ComponentType } from 'react';
import { Badge } from '../../../shared/ui/badge';
import { collectionQuery } from '../editing/collection';
import type { EditDialogProps } from '../editing/edit-dialog';
import { editPath, EditRoutes } from '../editing/edit-routes';
import { AddButton } from '../ui/add-button';
import { QueryResult } from '../ui/query-result';
import { useDialogRoute } from '../ui/use-dialog-route';
import type { GoalCollection } from './queries';
import { RetireButton } from './retire-button';

const PAGE_PATH = '/admin/quests';

type Goal = ListedQuest | ListedChallenge;

interface Props<Item extends Goal, Values> {
  collection: GoalCollection<Item, Values>;
  /** One of them, as in "Add Quest". */
  noun: string;
  /** Sets the addresses of its dialogs apart from those of the page's other list. */
  pathPrefix?: string;
  title: string;
  about: string;
  getName: (item: Item) => string;
  order?: (a: Item, b: Item) => number;
  /** Says that it is on offer now. */
  getOfferLabel: (item: Item) => string | undefined;
  /** Those that only this kind has. */
  columns: TableColumnsType<Item>;
  Dialog: ComponentType<EditDialogProps<Item>>;
}

export function GoalList<Item extends Goal, Values>({
  collection,
  noun,
  pathPrefix = '',
  title,
  about,
  getName,
  order,
  getOfferLabel,
  columns: ownColumns,
  Dialog,
}: Props<Item, Values>) {
  const items = useQuery(collectionQuery(collection));
  const dialog = useDialogRoute(PAGE_PATH);

  const columns: TableColumnsType<Item> = [
    {
      title: 'Name and goal',
      render: (_, item) => (
        <div className="wrap-anywhere">
          <div className="font-medium">{getName(item)}</div>
          <div className="text-xs text-muted">{item.requirements.join(' · ')}</div>
        </div>
      ),
    },
    ...ownColumns.map((column) => ({ ...column, responsive: ['md' as const] })),
    { title: 'Status', render: (_, item) => <Status {...item} offerLabel={getOfferLabel(item)} /> },
    {
      title: 'Actions',
      align: 'right',
      render: (_, item) => (
        <div className="flex items-end justify-end gap-2 max-sm:flex-col">
          <Button
            size="small"
            aria-label={`Edit ${getName(item)}`}
            onClick={() => {
              dialog.open(pathPrefix + editPath(item.id));
            }}
          >
            Edit
          </Button>
          <RetireButton
            collection={collection}
            id={item.id}
            name={getName(item)}
            retired={item.retired}
          />
        </div>
      ),
    },
  ];

  return (
    <section aria-label={title} className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h3 className="text-base">{title}</h3>
          <p className="text-muted">{about}</p>
        </div>
        <AddButton
          onClick={() => {
            dialog.open(pathPrefix + editPath());
          }}
        >
          Add {noun}
        </AddButton>
      </div>
      <QueryResult load={items} what={`the ${collection.name}`}>
        {(data) => (
          <>
            <Table
              rowKey="id"
              size="middle"
              columns={columns}
              dataSource={order ? data.toSorted(order) : data}
              pagination={false}
            />
            <EditRoutes
              pagePath={PAGE_PATH}
              prefix={pathPrefix}
              collectionName={collection.name}
              noun={noun.toLowerCase()}
              items={data}
            >
              {(props) => <Dialog {...props} />}
            </EditRoutes>
          </>
        )}
      </QueryResult>
    </section>
  );
}

function Status(props: { retired: boolean; possible: boolean; offerLabel?: string }) {
  if (props.retired) return <Badge>Retired</Badge>;
  if (!props.possible) return <Badge tone="warning">Too much for the course</Badge>;
  return (
    <Badge tone={props.offerLabel ? 'success' : 'brand'}>
      {props.offerLabel ?? 'Waits its turn'}
    </Badge>
  );
}
