import type { EmbeddingModelStatus } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { DateTime } from '../ui/date-time';
import { modelQuery } from './queries';

const REFRESH_MS = 5000;

const HEADLINES: Record<EmbeddingModelStatus['state'], string> = {
  off: 'The embedding model is off.',
  downloading: 'The embedding model is being downloaded.',
  loading: 'The embedding model is being loaded.',
  ready: 'The embedding model is ready.',
  failed: 'The embedding model is not working.',
};

/** The table of services says if the mentor is down. */
export function EmbeddingModelPanel() {
  const status = useQuery({ ...modelQuery, refetchInterval: REFRESH_MS }).data?.embeddings;
  if (!status) return null;
  const { state, failure, waitingCourses } = status;

  return (
    <Panel title="Search by meaning">
      <div className="grid grid-cols-1 gap-3 wrap-anywhere">
        <p className="font-medium">{HEADLINES[state]}</p>
        {failure && (
          <Alert type="warning" showIcon title={failure.reason} description={failure.advice} />
        )}
        <p className="text-muted">{describeSearch(status)}</p>
        {waitingCourses > 0 && (
          <p className="text-muted">
            It is still reading {formatQuantity(waitingCourses, 'course')}. Text that it has not
            read is found by its words alone.
          </p>
        )}
        {failure && (
          <p className="text-muted">
            Next try: <DateTime at={failure.retryAt} />
          </p>
        )}
      </div>
    </Panel>
  );
}

function describeSearch({ state, model }: EmbeddingModelStatus): string {
  if (!model) {
    return 'The mentor finds passages by their words alone, because EMBEDDING_MODEL is off.';
  }
  return state === 'ready'
    ? `The mentor finds passages by their words and, with ${model}, by their meaning.`
    : `Until ${model} is ready, the mentor finds passages by their words alone.`;
}
