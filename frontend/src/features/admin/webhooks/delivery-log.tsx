import type { Delivery, DeliveryState } from '@academy/contracts';
import { EVENT_NAMES } from '@academy/contracts/event-types';
import { Button, Segmented, Table } from 'antd';
import { Link } from 'react-router-dom';
import { api } from '../../../shared/api/client';
import { Badge } from '../../../shared/ui/badge';
import type { Tone } from '../../../shared/ui/tones';
import { adminPath, useList, useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { useListing } from '../ui/use-list-params';
import { When } from '../ui/date-time';

const STATES: Record<DeliveryState, { label: string; tone: Tone }> = {
  pending: { label: 'Waiting', tone: 'warning' },
  delivered: { label: 'Delivered', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
};
const FILTERS = [
  { value: '', label: 'All' },
  ...Object.entries(STATES).map(([value, { label }]) => ({ value, label })),
];

export function DeliveryLog({ webhookId }: { webhookId: string }) {
  const path = `webhooks/${webhookId}/deliveries`;
  const { filters, change, paging, pagination } = useListing();
  const deliveries = useList<Delivery>(path, { state: filters.state, ...paging }, 3000);
  const emptyText = filters.state
    ? 'There are none of these.'
    : 'Nothing has been sent in the last 30 days.';

  return (
    <section className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h3 className="text-base">Deliveries</h3>
        <Segmented<string>
          aria-label="Deliveries"
          value={filters.state ?? ''}
          options={FILTERS}
          onChange={(state) => {
            change({ state });
          }}
        />
      </div>
      <Read load={deliveries} what="the deliveries">
        {({ items, total }) => (
          <Table<Delivery>
            rowKey="id"
            size="middle"
            dataSource={items}
            pagination={pagination(total)}
            {...sideways(860)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
            expandable={{
              columnTitle: <span className="sr-only">Details</span>,
              expandedRowRender: (delivery) => <Particulars {...delivery} />,
            }}
            columns={[
              { title: 'Event', render: (_, { event }) => EVENT_NAMES[event.type] },
              {
                title: 'Status',
                render: (_, { state }) => (
                  <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
                ),
              },
              { title: 'Happened', render: (_, { event }) => <When at={event.time} /> },
              { title: 'Last try', render: (_, delivery) => <LastTry {...delivery} /> },
              {
                title: 'Actions',
                align: 'right',
                render: (_, delivery) => <Again path={path} {...delivery} />,
              },
            ]}
          />
        )}
      </Read>
    </section>
  );
}

function LastTry({ state, attempts, nextTryAt }: Delivery) {
  const last = attempts.at(-1);
  if (!last) {
    return (
      <span className="text-muted">
        {nextTryAt ? 'None yet' : 'Behind an earlier event of this learner'}
      </span>
    );
  }
  return (
    <>
      {last.problem ?? `It answered ${last.status}`}
      {state === 'pending' && nextTryAt && (
        <div className="text-xs text-muted">
          Next: <When at={nextTryAt} />
        </div>
      )}
    </>
  );
}

function Again({ path, id, state, attempts }: Delivery & { path: string }) {
  const again = useWrite(() => api.post(adminPath(`${path}/${id}/replay`)), {
    done: 'Sending again',
  });
  if (attempts.length === 0) return null;
  return (
    <Button
      size="small"
      loading={again.isPending}
      onClick={() => {
        again.mutate();
      }}
    >
      {state === 'pending' ? 'Retry' : 'Replay'}
    </Button>
  );
}

function Particulars({ event, attempts }: Delivery) {
  return (
    <div className="grid grid-cols-1 gap-3 px-2">
      <Link className="w-fit" to={`/admin/users/${event.subject}`}>
        Open the learner’s page
      </Link>
      <ol>
        {attempts.map(({ at, problem, status, milliseconds }, index) => (
          <li key={index}>
            <When at={at} />: {problem ?? `It answered ${status}`} ({milliseconds} ms)
          </li>
        ))}
      </ol>
      <pre className="font-mono text-xs whitespace-pre-wrap">{JSON.stringify(event, null, 2)}</pre>
    </div>
  );
}
