import type { ExerciseTarget } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Target } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ConnectionError, explain, toFieldErrors } from '../../shared/api/errors';
import { usePathInCourse } from '../../shared/course/current-course';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { trackTarget } from './queries';
import type { WorkEditor } from './use-work-editor';

export function TrackTarget({ target, editor }: { target: ExerciseTarget; editor: WorkEditor }) {
  const client = useQueryClient();
  const pathInCourse = usePathInCourse();
  const { work, getAnswer } = editor;
  const tracking = useMutation({
    async mutationFn() {
      if (!(await editor.saveNow())) throw new ConnectionError('The answers are not saved');
      await trackTarget(client, work);
    },
  });

  const fieldIds = [target.nameFieldId, target.baselineFieldId, target.targetFieldId];
  if (fieldIds.some((id) => (getAnswer(id) ?? '') === '')) return null;

  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button
          variant="secondary"
          busy={tracking.isPending}
          onClick={() => {
            tracking.mutate();
          }}
        >
          <Target /> {work.metricId ? 'Update the metric' : 'Track this target'}
        </Button>
        <p role="status" className="text-muted">
          {work.metricId ? (
            <>
              {tracking.isSuccess && 'Done. '}Record your results in{' '}
              <Link to={pathInCourse('/analytics?tab=impact')} className="text-link">
                your metrics
              </Link>
              .
            </>
          ) : (
            "It joins your metrics, which the academy's admins can see."
          )}
        </p>
      </div>
      {tracking.error && (
        <Notice tone="danger">
          {Object.values(toFieldErrors(tracking.error))[0] ?? explain(tracking.error)}
        </Notice>
      )}
    </div>
  );
}
