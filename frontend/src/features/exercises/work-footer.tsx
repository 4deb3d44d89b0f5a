import type { Exercise } from '@academy/api-types';
import clsx from 'clsx';
import { Check, Send } from 'lucide-react';
import { Link } from 'react-router-dom';
import { usePathInCourse } from '../../shared/course/current-course';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import type { SaveState, WorkEditor } from './use-work-editor';

const SAVE_TEXTS: Record<SaveState, string> = {
  saved: 'Saved',
  saving: 'Saving…',
  offline: 'Kept on this device until you are back online',
  'needs-learner': 'An answer above is not saved',
};

interface Props {
  exercise: Exercise;
  editor: WorkEditor;
  /** A file is on its way, and handing in now would leave it out. */
  isUploading: boolean;
  onSubmit: () => void;
}

/** What the learner can do next, and where their work stands. */
export function WorkFooter({ exercise: { review }, editor, isUploading, onSubmit }: Props) {
  const { work, draft, saveState } = editor;
  const { status } = work;
  const playbook = usePathInCourse()('/playbook');
  const isDone = status === 'passed' || (status === 'completed' && review === 'self');
  const isWaiting = status === 'submitted' && review === 'staff';
  const isEdited = work.version !== work.submittedVersion || Object.keys(draft.edits).length > 0;
  const isQueued = draft.submit !== undefined && saveState === 'offline';
  const handIn = work.submittedVersion === null ? 'Hand in' : 'Hand in again';

  return (
    <div className="grid grid-cols-1 gap-3 border-t pt-5">
      <div aria-live="polite" className="empty:hidden">
        {isQueued && (
          <Notice tone="warning">
            It will be {review === 'staff' ? 'handed in' : 'finished'} when the connection returns.
          </Notice>
        )}
        {isDone && (
          <Notice tone="success">
            This is now in{' '}
            <Link to={playbook} className="font-semibold underline">
              your playbook
            </Link>
            . You can go on improving it.
          </Notice>
        )}
        {isWaiting && !isQueued && (
          <Notice tone="brand">
            Handed in. We will e-mail you when it has been marked.
            {isEdited && ' Your instructor sees your later changes only if you hand it in again.'}
          </Notice>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        {!isDone && !isQueued && (!isWaiting || isEdited) && (
          <Button
            busy={draft.submit !== undefined || isUploading}
            className="max-sm:w-full"
            onClick={onSubmit}
          >
            {review === 'staff' ? (
              <>
                <Send /> {handIn}
              </>
            ) : (
              <>
                <Check /> Finish exercise
              </>
            )}
          </Button>
        )}
        {(status !== 'not_started' || saveState !== 'saved') && (
          <p
            className={clsx(
              'text-sm',
              saveState === 'saved' || saveState === 'saving' ? 'text-muted' : 'text-warning',
            )}
          >
            {SAVE_TEXTS[saveState]}
          </p>
        )}
      </div>
      {work.submittedVersion === null && !isDone && (
        <p className="text-sm text-muted">
          {review === 'staff'
            ? 'Nobody else sees your work until you hand it in.'
            : 'Your work is private.'}
        </p>
      )}
    </div>
  );
}
