import { Button, Modal } from 'antd';
import { draftOf, newDraft } from '../draft/draft';
import { merge } from '../draft/merge';
import type { Work } from '../draft/unsaved-edits';
import { Differences } from '../history/differences';
import type { Clash } from './use-save-module';

interface Props {
  work: Work;
  clash: Clash;
  /** Gets the work as it goes on. It is not saved until the admin saves again. */
  onResolved: (work: Work) => void;
  onClose: () => void;
}

export function ClashDialog({ work: { base, draft }, clash, onResolved, onClose }: Props) {
  if (clash === 'deleted') {
    return (
      <Modal
        open
        title="This module has been deleted"
        okText="Continue as a new module"
        onCancel={onClose}
        onOk={() => {
          onResolved({ base: newDraft([]), draft });
        }}
      >
        Your work is still here, and you can save it as a new module.
      </Modal>
    );
  }

  const theirs = draftOf(clash);
  const goOnWith = (next: Work['draft']) => () => {
    onResolved({ saved: { id: clash.id, version: clash.version }, base: theirs, draft: next });
  };

  return (
    <Modal
      open
      width={720}
      title="This module was changed while you were editing"
      onCancel={onClose}
      footer={
        <div className="flex flex-wrap justify-end gap-2">
          <Button danger onClick={goOnWith(theirs)}>
            Discard my changes
          </Button>
          <Button type="primary" onClick={goOnWith(merge(base, draft, theirs))}>
            Keep my changes
          </Button>
        </div>
      }
    >
      <div className="mb-4">
        Your changes are not saved yet. Keep them to put them on top of the ones below, and then
        save again. Where both changed the same field, section or question, yours is kept.
      </div>
      <Differences before={base} after={theirs} />
    </Modal>
  );
}
