import type { Workload } from '@academy/api-types';
import { formatNumber, formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { DateTime } from '../ui/date-time';
import { DiscardButton } from './discard-button';
import {
  discardFailedJob,
  discardFailedJobs,
  retryFailedJob,
  retryJobs,
  type ServiceName,
} from './queries';
import { RetryButton } from './retry-button';

export function FailedJobsPanel({ name, failed, failedJobs }: Workload & { name: ServiceName }) {
  const all = (
    <div className="flex flex-wrap gap-2">
      <RetryButton action={() => retryJobs(name)} successMessage="The jobs are being tried again">
        Retry all
      </RetryButton>
      <DiscardButton
        action={() => discardFailedJobs(name)}
        question={`Discard ${formatQuantity(failed, 'failed job')}?`}
      >
        Discard all
      </DiscardButton>
    </div>
  );

  return (
    <Panel title={`Failed mail and jobs in ${name}`} aside={all}>
      <p className="text-muted">
        These are not tried again until you ask. Retry once the cause is mended: mail is then sent
        with a new link. If an address does not exist, discard its mail.
        {failed > failedJobs.length &&
          ` These are the newest ${failedJobs.length} of ${formatNumber(failed)}.`}
      </p>
      <ul className="divide-y">
        {failedJobs.map(({ id, kind, mail, error, attempts, failedAt, requestId }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-3 py-3">
            <div className="min-w-0 grow basis-64 wrap-anywhere">
              <div className="font-medium">{mail ? `“${mail.subject}” to ${mail.to}` : kind}</div>
              <div className="text-danger">{error}</div>
              <div className="text-muted">
                {formatQuantity(attempts, 'attempt')} · Last <DateTime at={failedAt} /> · Request{' '}
                {requestId}
              </div>
            </div>
            <div className="flex gap-2">
              <RetryButton
                action={() => retryFailedJob(name, id)}
                successMessage="It is being tried again"
              >
                Retry
              </RetryButton>
              <DiscardButton
                action={() => discardFailedJob(name, id)}
                question={mail ? `Discard this mail to ${mail.to}?` : 'Discard this job?'}
              >
                Discard
              </DiscardButton>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
