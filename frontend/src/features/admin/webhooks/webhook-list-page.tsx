import type { Webhook } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Button, Table, type TableColumnsType } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { CourseNames } from '../courses/course-names';
import { AddButton } from '../ui/add-button';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { webhooksQuery } from './queries';
import { WebhookDialog } from './webhook-dialog';
import {
  describeEvents,
  formatWaiting,
  webhookName,
  webhookPath,
  WebhookStatus,
} from './webhook-status';

const COLUMNS: TableColumnsType<Webhook> = [
  {
    title: 'Receiver',
    render: (_, webhook) => (
      <>
        <Link className="font-medium wrap-anywhere" to={webhookPath(webhook.id)}>
          {webhookName(webhook)}
        </Link>
        <div className="line-clamp-1 text-xs break-all text-muted">{webhook.url}</div>
      </>
    ),
  },
  { title: 'Status', render: (_, webhook) => <WebhookStatus {...webhook} /> },
  {
    title: 'Gets',
    render: (_, webhook) => (
      <>
        <span className="line-clamp-2">{describeEvents(webhook)}</span>
        {webhook.courseIds.length > 0 && (
          <span className="line-clamp-1 text-xs text-muted">
            Only in <CourseNames courseIds={webhook.courseIds} />
          </span>
        )}
      </>
    ),
  },
  {
    title: 'Waiting',
    align: 'right',
    render: (_, webhook) => formatWaiting(webhook),
  },
  {
    title: 'Failed',
    align: 'right',
    render: (_, { counts }) => counts.failed.toLocaleString('en-US'),
  },
  {
    title: 'Last delivered',
    render: (_, { lastSuccessAt }) => (lastSuccessAt ? <DateTime at={lastSuccessAt} /> : 'Never'),
  },
];

export default function WebhookListPage() {
  const webhooks = useQuery({ ...webhooksQuery, refetchInterval: 5000 });
  const [adding, setAdding] = useState<Webhook['format']>();
  const emptyText = 'No webhooks yet. Add one to tell another system what your learners do.';

  return (
    <Page
      title="Webhooks"
      description="Each learner’s events are sent in order, and wait while a receiver is down."
      actions={
        <>
          <Button
            onClick={() => {
              setAdding('xapi');
            }}
          >
            New xAPI store
          </Button>
          <AddButton
            onClick={() => {
              setAdding('cloudevents');
            }}
          >
            New webhook
          </AddButton>
        </>
      }
    >
      <QueryResult load={webhooks} what="the webhooks">
        {(items) => (
          <Table
            rowKey="id"
            columns={COLUMNS}
            dataSource={items}
            pagination={false}
            {...horizontalScroll(820)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
          />
        )}
      </QueryResult>
      {adding && (
        <WebhookDialog
          format={adding}
          onClosed={() => {
            setAdding(undefined);
          }}
        />
      )}
    </Page>
  );
}
