import type { Workload } from '@academy/api-types';
import { formatNumber, formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { retryParkedEvent, retryParkedEvents, type ServiceName } from './queries';
import { RetryButton } from './retry-button';

export function ParkedEventsPanel({
  name,
  parked,
  parkedEvents,
}: Workload & { name: ServiceName }) {
  const retryAll = (
    <RetryButton
      action={() => retryParkedEvents(name)}
      successMessage="The events are being tried again"
    >
      Retry all
    </RetryButton>
  );

  return (
    <Panel title={`Parked events in ${name}`} aside={retryAll}>
      <p className="text-muted">
        Each failed five times, and nothing of it is lost. Retry once its cause is mended.
        {parked > parkedEvents.length &&
          ` These are the oldest ${parkedEvents.length} of ${formatNumber(parked)}.`}
      </p>
      <ul className="divide-y">
        {parkedEvents.map(({ id, type, error, requestId, holdsBack }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-3 py-3">
            <div className="min-w-0 grow basis-64 wrap-anywhere">
              <div className="font-medium">{type}</div>
              <div className="text-danger">{error}</div>
              <div className="text-muted">
                Holds back {formatQuantity(holdsBack, 'later event')} · Request {requestId}
              </div>
            </div>
            <RetryButton
              action={() => retryParkedEvent(name, id)}
              successMessage="The event is being tried again"
            >
              Retry
            </RetryButton>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
