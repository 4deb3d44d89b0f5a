import type { ServiceStatus } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { siteQuery } from '../../../shared/site/queries';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { FailedJobsPanel } from './failed-jobs-panel';
import { BackupsPanel } from './backups-panel';
import { FailingJobsPanel } from './failing-jobs-panel';
import { ModelPanel } from './model-panel';
import { ParkedPanel } from './parked-events-panel';
import { ServicesTable } from './services-table';
import { SingleSignOnPanel } from './single-sign-on-panel';

const REFRESH_SECONDS = 5;

export default function SystemTab() {
  const status = useRead<ServiceStatus[]>('system', {}, REFRESH_SECONDS * 1000);
  const site = useQuery(siteQuery).data;

  return (
    <section>
      <h2 className="text-lg">System</h2>
      <p className="mb-4 text-muted">
        Events wait in a service’s outbox to be published, and in its inbox to be handled. This page
        refreshes every {REFRESH_SECONDS} seconds.
      </p>
      <Read load={status} what="the services">
        {(services) => (
          <div className="grid grid-cols-1 gap-5">
            {status.isError && (
              <Alert
                type="error"
                showIcon
                title="The academy does not answer. This is what it last said."
              />
            )}
            <ServicesTable services={services} />
            <BackupsPanel />
            {site?.singleSignOn && <SingleSignOnPanel />}
            <ModelPanel />
            {services.map(({ name, workload }) => {
              if (!workload) return null;
              return [
                workload.parked > 0 && (
                  <ParkedPanel key={`${name} parked`} name={name} {...workload} />
                ),
                workload.failed > 0 && (
                  <FailedJobsPanel key={`${name} failed`} name={name} {...workload} />
                ),
                workload.failingJobs.length > 0 && (
                  <FailingJobsPanel key={`${name} jobs`} name={name} jobs={workload.failingJobs} />
                ),
              ];
            })}
          </div>
        )}
      </Read>
    </section>
  );
}
