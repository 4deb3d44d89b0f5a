import type { FailingJobs } from '@academy/api-types';
import { formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { DateTime } from '../ui/date-time';
import { retryJobs, type ServiceName } from './queries';
import { RetryButton } from './retry-button';

export function FailingJobsPanel({ name, jobs }: { name: ServiceName; jobs: FailingJobs[] }) {
  const retry = (
    <RetryButton
      action={() => retryJobs(name)}
      successMessage="The jobs will be tried within a minute"
    >
      Retry now
    </RetryButton>
  );

  return (
    <Panel title={`Failing jobs in ${name}`} aside={retry}>
      <p className="text-muted">
        Usually mail cannot be sent, or Stripe reached. Jobs are tried again by themselves, at least
        once an hour. Each kind shows the last error of the job that has failed most.
      </p>
      <ul className="divide-y">
        {jobs.map(({ kind, count, attempts, error, nextTryAt, requestId }) => (
          <li key={kind} className="py-3 wrap-anywhere">
            <div className="font-medium">
              {kind}: {formatQuantity(count, 'job')}
            </div>
            <div className="text-danger">{error}</div>
            <div className="text-muted">
              Tried up to {formatQuantity(attempts, 'time')} · Next <DateTime at={nextTryAt} /> ·
              Request {requestId}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
