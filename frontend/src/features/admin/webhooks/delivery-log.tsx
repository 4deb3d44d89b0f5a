import type { Delivery } from '@academy/api-types';
import { EVENT_NAMES } from '@academy/contracts/event-types';
import { useQuery } from '@tanstack/react-query';
import { Segmented, Table } from 'antd';
import { Link } from 'react-router-dom';
import { Badge } from '../../../shared/ui/badge';
import type { Tone } from '../../../shared/ui/tones';
import { useCourseTitles } from '../courses/use-course-titles';
import { ActionButton } from '../ui/action-button';
import { DateTime } from '../ui/date-time';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { parseKey } from '../ui/options';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { deliveriesQuery, replayDelivery } from './queries';

const STATES: Record<Delivery['state'], { label: string; tone: Tone }> = {
  pending: { label: 'Waiting', tone: 'warning' },
  delivered: { label: 'Delivered', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
};
const FILTERS = [
  { value: '', label: 'All' },
  ...Object.entries(STATES).map(([value, { label }]) => ({ value, label })),
];

export function DeliveryLog({ webhookId }: { webhookId: string }) {
  const { filters, change, paging, pagination } = useListParams();
  const filter = { state: parseKey(STATES, filters.state), ...paging };
  const deliveries = useQuery({ ...deliveriesQuery(webhookId, filter), refetchInterval: 3000 });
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
      <QueryResult load={deliveries} what="the deliveries">
        {({ items, total }) => (
          <Table<Delivery>
            rowKey="id"
            size="middle"
            dataSource={items}
            pagination={pagination(total)}
            {...horizontalScroll(860)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
            expandable={{
              columnTitle: <span className="sr-only">Details</span>,
              expandedRowRender: (delivery) => <DeliveryDetails {...delivery} />,
            }}
            columns={[
              { title: 'Event', render: (_, { event }) => <EventName event={event} /> },
              {
                title: 'Status',
                render: (_, { state }) => (
                  <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
                ),
              },
              { title: 'Happened', render: (_, { event }) => <DateTime at={event.time} /> },
              { title: 'Last try', render: (_, delivery) => <LastTry {...delivery} /> },
              {
                title: 'Actions',
                align: 'right',
                render: (_, delivery) => <ReplayButton webhookId={webhookId} delivery={delivery} />,
              },
            ]}
          />
        )}
      </QueryResult>
    </section>
  );
}

function EventName({ event: { type, data } }: Pick<Delivery, 'event'>) {
  const { hasSeveral, findTitle } = useCourseTitles();
  const courseId = 'courseId' in data ? data.courseId : undefined;
  return (
    <>
      {EVENT_NAMES[type]}
      {hasSeveral && courseId && <div className="text-xs text-muted">{findTitle(courseId)}</div>}
    </>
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
          Next: <DateTime at={nextTryAt} />
        </div>
      )}
    </>
  );
}

function ReplayButton({ webhookId, delivery }: { webhookId: string; delivery: Delivery }) {
  if (delivery.attempts.length === 0) return null;
  return (
    <ActionButton
      size="small"
      action={() => replayDelivery(webhookId, delivery.id)}
      successMessage="Sending again"
    >
      {delivery.state === 'pending' ? 'Retry' : 'Replay'}
    </ActionButton>
  );
}

function DeliveryDetails({ event, attempts }: Delivery) {
  return (
    <div className="grid grid-cols-1 gap-3 px-2">
      <Link className="w-fit" to={`/admin/users/${event.subject}`}>
        Open the learner’s page
      </Link>
      <ol>
        {attempts.map(({ at, problem, status, milliseconds }, index) => (
          <li key={index}>
            <DateTime at={at} />: {problem ?? `It answered ${status}`} ({milliseconds} ms)
          </li>
        ))}
      </ol>
      <pre className="font-mono text-xs whitespace-pre-wrap">{JSON.stringify(event, null, 2)}</pre>
    </div>
  );
}
