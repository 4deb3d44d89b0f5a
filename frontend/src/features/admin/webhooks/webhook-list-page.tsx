import type { Webhook, WebhookFormat } from '@academy/contracts';
import { Button, Table, type TableColumnsType } from 'antd';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { When } from '../ui/date-time';
import { WebhookDialog } from './webhook-dialog';
import { eventsOf, nameOf, waitingOf, WebhookStatus } from './webhook-status';

const COLUMNS: TableColumnsType<Webhook> = [
  {
    title: 'Receiver',
    render: (_, webhook) => (
      <>
        <Link
          className="font-medium wrap-anywhere"
          to={`/admin/integrations/webhooks/${webhook.id}`}
        >
          {nameOf(webhook)}
        </Link>
        <div className="line-clamp-1 text-xs break-all text-muted">{webhook.url}</div>
      </>
    ),
  },
  { title: 'Status', render: (_, webhook) => <WebhookStatus {...webhook} /> },
  {
    title: 'Gets',
    render: (_, webhook) => <span className="line-clamp-2">{eventsOf(webhook)}</span>,
  },
  {
    title: 'Waiting',
    align: 'right',
    render: (_, webhook) => waitingOf(webhook),
  },
  {
    title: 'Failed',
    align: 'right',
    render: (_, { counts }) => counts.failed.toLocaleString('en-US'),
  },
  {
    title: 'Last delivered',
    render: (_, { lastSuccessAt }) => (lastSuccessAt ? <When at={lastSuccessAt} /> : 'Never'),
  },
];

export function WebhookList() {
  const webhooks = useRead<Webhook[]>('webhooks', {}, 5000);
  const [adding, setAdding] = useState<WebhookFormat>();
  const emptyText = 'No webhooks yet. Add one to tell another system what your learners do.';

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="text-lg">Webhooks</h2>
          <p className="text-muted">
            Each learner’s events are sent in order, and wait while a receiver is down.
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          <Button
            onClick={() => {
              setAdding('xapi');
            }}
          >
            New xAPI store
          </Button>
          <Button
            type="primary"
            icon={<Plus className="size-4" />}
            onClick={() => {
              setAdding('cloudevents');
            }}
          >
            New webhook
          </Button>
        </div>
      </div>
      <Read load={webhooks} what="the webhooks">
        {(items) => (
          <Table
            rowKey="id"
            columns={COLUMNS}
            dataSource={items}
            pagination={false}
            {...sideways(820)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
          />
        )}
      </Read>
      {adding && (
        <WebhookDialog
          format={adding}
          onClosed={() => {
            setAdding(undefined);
          }}
        />
      )}
    </>
  );
}
