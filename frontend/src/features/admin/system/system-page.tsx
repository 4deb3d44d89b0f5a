import type { ServiceStatus } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { useSite } from '../../../shared/site/queries';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { BackupsPanel } from './backups-panel';
import { EmbeddingModelPanel } from './embedding-model-panel';
import { FailedJobsPanel } from './failed-jobs-panel';
import { FailingJobsPanel } from './failing-jobs-panel';
import { ModelPanel } from './model-panel';
import { ParkedEventsPanel } from './parked-events-panel';
import { servicesQuery } from './queries';
import { ServicesTable } from './services-table';
import { SingleSignOnPanel } from './single-sign-on-panel';

const REFRESH_SECONDS = 5;

export default function SystemPage() {
  const status = useQuery({ ...servicesQuery, refetchInterval: REFRESH_SECONDS * 1000 });
  const site = useSite().data;

  return (
    <Page
      title="System"
      description={`Events wait in a service’s outbox to be published, and in its inbox to be handled. This page refreshes every ${REFRESH_SECONDS} seconds.`}
    >
      <QueryResult load={status} what="the services">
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
            {services.map((service) => (
              <ServiceProblems key={service.name} service={service} />
            ))}
            <BackupsPanel />
            {site?.singleSignOn && <SingleSignOnPanel />}
            <EmbeddingModelPanel />
            <ModelPanel />
          </div>
        )}
      </QueryResult>
    </Page>
  );
}

function ServiceProblems({ service: { name, workload } }: { service: ServiceStatus }) {
  if (!workload) return null;

  return (
    <>
      {workload.parked > 0 && <ParkedEventsPanel name={name} {...workload} />}
      {workload.failed > 0 && <FailedJobsPanel name={name} {...workload} />}
      {workload.failingJobs.length > 0 && (
        <FailingJobsPanel name={name} jobs={workload.failingJobs} />
      )}
    </>
  );
}
