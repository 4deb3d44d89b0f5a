import { useMutation, useQueryClient } from '@tanstack/react-query';
import { explain } from '../../../shared/api/errors';
import { useCourseId } from '../../../shared/course/current-course';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Notice } from '../../../shared/ui/notice';
import { clearMessages } from './queries';

interface Props {
  onCancel: () => void;
  onCleared: () => void;
}

export function ClearDialog({ onCancel, onCleared }: Props) {
  const client = useQueryClient();
  const courseId = useCourseId();
  const clear = useMutation({
    mutationFn: () => clearMessages(client, courseId),
    onSuccess: onCleared,
  });

  return (
    <div className="pointer-events-auto contents">
      <Dialog title="Clear the conversation?" onClose={onCancel}>
        <div className="grid grid-cols-1 gap-4">
          <p className="text-muted">
            Every question and answer in it goes, apart from what you sent to the instructor. This
            cannot be undone.
          </p>
          {clear.error && <Notice tone="danger">{explain(clear.error)}</Notice>}
          <div className="flex justify-end gap-3">
            <Button variant="secondary" onClick={onCancel}>
              Keep it
            </Button>
            <Button
              busy={clear.isPending}
              onClick={() => {
                clear.mutate();
              }}
            >
              Clear
            </Button>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
