import type { ListedModule } from '@academy/contracts';
import { Alert, Button } from 'antd';
import { Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';
import { HiddenModulesAlert } from './hidden-modules-alert';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { CourseArchive } from '../imports/course-archive';
import { draftOf } from './draft/draft';
import { NEW, unsavedWork } from './draft/unsaved-edits';
import { ModuleEditor } from './editor/module-editor';
import { HistoryDialog } from './history/history-dialog';
import { ModuleTable, type Dialog } from './module-table';
import { LearnerPreview } from './preview/learner-preview';
import { WideDialog } from '../ui/full-page-dialog';
import { WithModule } from './module-loader';

export default function ModulesTab() {
  const modules = useRead<ListedModule[]>('modules');
  const unsaved = unsavedWork(useUser().id);
  // The open dialog is in the address, so that a reload returns to it.
  const [params, setParams] = useSearchParams();
  const [uploadingId, setUploadingId] = useState<string | null>(null);
  const editing = params.get('edit') ?? uploadingId;
  const [previewing, history] = [params.get('preview'), params.get('history')];

  // Back would close the editor and drop its upload, so it is undone for as long as one runs.
  useEffect(() => {
    if (uploadingId !== null && !params.has('edit')) setParams({ edit: uploadingId });
  }, [uploadingId, params, setParams]);

  const open = (dialog: Dialog, moduleId: string) => {
    setParams({ [dialog]: moduleId });
  };
  const close = () => {
    setUploadingId(null);
    setParams({}, { replace: true });
  };

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="grow text-lg max-sm:basis-full">Modules</h2>
        <CourseArchive />
        <Button
          type="primary"
          icon={<Plus size={16} />}
          onClick={() => {
            open('edit', NEW);
          }}
        >
          Add Module
        </Button>
      </div>
      {editing === null &&
        [...unsaved.all()].map(([moduleId, { draft }]) => (
          <Alert
            key={moduleId}
            showIcon
            type="warning"
            title={`You have unsaved changes to ${draft.title ? `“${draft.title}”` : 'a new module'}.`}
            action={
              <Button
                size="small"
                onClick={() => {
                  open('edit', moduleId);
                }}
              >
                Continue
              </Button>
            }
          />
        ))}
      <HiddenModulesAlert modules={modules.data} />
      <Read load={modules} what="the modules">
        {(list) => <ModuleTable modules={list} onOpen={open} />}
      </Read>

      {editing !== null && (
        <ModuleEditor
          key={editing}
          moduleId={editing}
          onUploading={setUploadingId}
          onClose={close}
        />
      )}
      {history && <HistoryDialog moduleId={history} onClose={close} />}
      {previewing && (
        <WithModule moduleId={previewing} title="Preview" onClose={close}>
          {(module) => (
            <WideDialog title="Preview" onClose={close}>
              <LearnerPreview moduleId={module.id} draft={draftOf(module)} />
            </WideDialog>
          )}
        </WithModule>
      )}
    </div>
  );
}
