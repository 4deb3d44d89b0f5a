import { Alert, Button } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { FullPageDialog } from '../../ui/full-page-dialog';
import { DISCARD, DISCARD_WITH_UPLOAD, STOP_UPLOAD, useConfirm } from '../../ui/use-confirm';
import {
  UploadsContext,
  usePendingUploads,
  WAITING_FOR_UPLOAD,
} from '../../uploads/use-pending-uploads';
import type { ModuleEdit } from '../draft/unsaved-edits';
import { ModuleForm } from '../form/module-form';
import { LearnerPreview } from '../preview/learner-preview';
import { ConflictDialog } from './conflict-dialog';
import { useModuleEdit } from './use-module-edit';
import { useSaveModule } from './use-save-module';

interface Props {
  moduleId: string;
  initial: ModuleEdit;
  isRecovered?: boolean;
  /** Gets the module's id while a file is uploading, and null afterwards. */
  onUploading: (moduleId: string | null) => void;
  onClose: () => void;
}

export function EditorDialog({ moduleId, initial, isRecovered, onUploading, onClose }: Props) {
  const confirm = useConfirm();
  const { edit, isChanged, isAtRisk, latest, update, change, clearUnsaved } = useModuleEdit(
    moduleId,
    initial,
  );
  const { save, isSaving, problems, conflict, clearConflict } = useSaveModule({
    clearUnsaved,
    close: onClose,
  });
  const uploads = usePendingUploads();
  const [isPreview, setIsPreview] = useState(false);
  const form = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isSaving) return;
    const first = form.current?.querySelector('.ant-form-item-has-error');
    first?.scrollIntoView({ block: 'center' });
    first?.querySelector<HTMLElement>('textarea, input:not([type=radio])')?.focus();
  }, [problems, isSaving]);

  useEffect(() => {
    onUploading(uploads.isUploading ? moduleId : null);
  }, [onUploading, uploads.isUploading, moduleId]);

  function discard() {
    clearUnsaved();
    onClose();
  }

  function cancel() {
    if (uploads.isUploading) confirm(DISCARD_WITH_UPLOAD, discard);
    else if (isChanged) confirm(DISCARD, discard);
    else discard();
  }

  /** Unlike Cancel, this leaves the work in the browser. */
  function close() {
    if (isAtRisk) cancel();
    else if (uploads.isUploading) confirm(STOP_UPLOAD, onClose);
    else onClose();
  }

  const saveLabel = edit.saved ? 'Update Module' : 'Create Module';
  const footer = (
    <>
      <Button
        onClick={() => {
          setIsPreview(!isPreview);
        }}
      >
        {isPreview ? (
          'Back to editing'
        ) : (
          <span>
            Preview<span className="max-sm:sr-only"> as learner</span>
          </span>
        )}
      </Button>
      <Button onClick={cancel}>Cancel</Button>
      <Button
        type="primary"
        loading={isSaving || uploads.isWaiting}
        onClick={() => {
          setIsPreview(false);
          void uploads.afterUploads(() => {
            setIsPreview(false);
            save(latest());
          });
        }}
      >
        {uploads.isWaiting ? WAITING_FOR_UPLOAD : saveLabel}
      </Button>
    </>
  );

  return (
    <FullPageDialog
      title={edit.saved ? 'Edit Module' : 'Create New Module'}
      footer={footer}
      onClose={close}
    >
      {isPreview && <LearnerPreview moduleId={edit.saved?.id} draft={edit.draft} />}
      {/* Hidden and not removed, so that an upload goes on and open sections stay open. */}
      <div ref={form} hidden={isPreview} inert={isSaving} className="grid grid-cols-1 gap-4">
        {isRecovered && (
          <Alert
            showIcon
            type="info"
            title="Your unsaved changes are back. Cancel discards them."
          />
        )}
        {isAtRisk && (
          <Alert
            showIcon
            type="warning"
            title="This browser cannot keep your changes. Save before you leave."
          />
        )}
        <UploadsContext value={uploads.track}>
          <ModuleForm value={edit.draft} problems={problems} change={change} />
        </UploadsContext>
      </div>
      {conflict && (
        <ConflictDialog
          edit={edit}
          conflict={conflict}
          onClose={clearConflict}
          onResolved={(next) => {
            update(next);
            clearConflict();
          }}
        />
      )}
    </FullPageDialog>
  );
}
