import { Button, Modal } from 'antd';
import { newDraft, toDraft } from '../draft/draft';
import { merge } from '../draft/merge';
import type { ModuleEdit } from '../draft/unsaved-edits';
import { Differences } from '../history/differences';
import type { Conflict } from './use-save-module';

interface Props {
  edit: ModuleEdit;
  conflict: Conflict;
  /** Gets the edit as it goes on. It is not saved until the admin saves again. */
  onResolved: (edit: ModuleEdit) => void;
  onClose: () => void;
}

export function ConflictDialog({ edit: { base, draft }, conflict, onResolved, onClose }: Props) {
  if (conflict === 'deleted') {
    return (
      <Modal
        open
        title="This module has been deleted"
        okText="Continue as a new module"
        onCancel={onClose}
        onOk={() => {
          onResolved({ base: newDraft(draft.courseId), draft });
        }}
      >
        Your work is still here, and you can save it as a new module.
      </Modal>
    );
  }

  const theirs = toDraft(conflict);
  const continueWith = (next: ModuleEdit['draft']) => () => {
    onResolved({
      saved: { id: conflict.id, version: conflict.version },
      base: theirs,
      draft: next,
    });
  };

  return (
    <Modal
      open
      width={720}
      title="This module was changed while you were editing"
      onCancel={onClose}
      footer={
        <div className="flex flex-wrap justify-end gap-2">
          <Button danger onClick={continueWith(theirs)}>
            Discard my changes
          </Button>
          <Button type="primary" onClick={continueWith(merge(base, draft, theirs))}>
            Keep my changes
          </Button>
        </div>
      }
    >
      <div className="mb-4">
        Your changes are not saved yet. Keep them to put them on top of the ones below, and then
        save again. Where both changed the same field, section, exercise or question, yours is kept.
      </div>
      <Differences before={base} after={theirs} />
    </Modal>
  );
}
