import { useQuery } from '@tanstack/react-query';
import { Panel } from '../../../shared/ui/panel';
import { FailureList } from './failure-list';
import { modelQuery } from './queries';

const REFRESH_MS = 5000;

/** Shown only where there is a model. The table of services says if the mentor is down. */
export function ModelPanel() {
  const status = useQuery({ ...modelQuery, refetchInterval: REFRESH_MS }).data;
  if (!status?.model) return null;

  return (
    <Panel title="The mentor’s model">
      <div className="wrap-anywhere">
        <p className="text-muted">
          The model is {status.model}.{' '}
          {status.failures.length > 0
            ? 'These are the latest reasons why a call failed. The learner then got quotations from the course.'
            : 'No call has failed in the last week.'}
        </p>
        <FailureList failures={status.failures} />
      </div>
    </Panel>
  );
}
