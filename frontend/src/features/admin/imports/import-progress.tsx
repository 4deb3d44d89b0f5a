import type { LearnerImportProgress } from '@academy/api-types';
import { Alert } from 'antd';
import { formatQuantity } from '../../../shared/numbers/format';
import { ProgressBar } from '../../../shared/ui/progress-bar';
import { isFinished } from './use-learner-import';

/** With no `progress`, the file is still being sent and checked. */
export function ImportProgress({ progress }: { progress?: LearnerImportProgress }) {
  const percent = progress ? Math.floor((100 * progress.saved) / progress.total) : 0;

  return (
    <div className="grid gap-2">
      <p className="font-medium tabular-nums">
        {progress
          ? `Saved ${progress.saved.toLocaleString('en-US')} of ${formatQuantity(progress.total, 'learner')}`
          : 'Checking the file...'}
      </p>
      <ProgressBar percent={percent} label="Import of learners" />
      {progress && <p className="text-muted">The import goes on if you close this page.</p>}
    </div>
  );
}

/** For the page behind the dialog: how far an import has come, and then its result. */
export function ImportStatus({ progress }: { progress: LearnerImportProgress }) {
  const { id, created, existing } = progress;
  // As an alert, it would be read aloud twice a second.
  if (!isFinished(progress))
    return <Alert role="group" title={<ImportProgress progress={progress} />} />;

  const made = `The import made ${formatQuantity(created, 'new account')}.`;
  const found =
    existing > 0 ? ` It found ${formatQuantity(existing, 'account')} there already.` : '';
  return <Alert key={id} showIcon closable type="success" title={made + found} />;
}
