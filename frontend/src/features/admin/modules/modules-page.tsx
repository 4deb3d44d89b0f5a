import { useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';
import { CourseSelect } from '../courses/course-select';
import { useChosenCourse } from '../courses/use-chosen-course';
import { CourseArchive } from '../imports/course-archive';
import { AddButton } from '../ui/add-button';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useDialogRoute } from '../ui/use-dialog-route';
import { NEW_MODULE_ID, unsavedEdits } from './draft/unsaved-edits';
import { ModuleEditor } from './editor/module-editor';
import { HiddenModulesAlert } from './hidden-modules-alert';
import { HistoryDialog } from './history/history-dialog';
import {
  dialogPath,
  findDialogInQuery,
  MODULES_PATH,
  useAddressedDialog,
  type ModuleDialog,
} from './module-dialogs';
import { ModuleTable } from './module-table';
import { MoveDialog } from './move-dialog';
import { PreviewDialog } from './preview/preview-dialog';
import { modulesQuery } from './queries';

export default function ModulesPage() {
  const [query] = useSearchParams();
  const bookmarked = findDialogInQuery(query);
  if (bookmarked) return <Navigate to={`${MODULES_PATH}/${dialogPath(bookmarked)}`} replace />;
  return <ModuleList />;
}

function ModuleList() {
  const { courseId, choose } = useChosenCourse();
  const modules = useQuery(modulesQuery(courseId));
  const route = useDialogRoute(MODULES_PATH);
  const addressed = useAddressedDialog();
  const [uploadingId, setUploadingId] = useState<string | null>(null);
  const dialog: ModuleDialog | undefined =
    uploadingId === null ? addressed : { name: 'edit', moduleId: uploadingId };

  function open(next: ModuleDialog) {
    route.open(dialogPath(next));
  }

  function close() {
    setUploadingId(null);
    route.close();
  }

  // Back would close the editor and drop its upload, so it is undone for as long as one runs.
  const reopen = useEffectEvent(open);
  const isAddressed = addressed !== undefined;
  useEffect(() => {
    if (uploadingId !== null && !isAddressed) reopen({ name: 'edit', moduleId: uploadingId });
  }, [uploadingId, isAddressed]);

  return (
    <Page
      title="Modules"
      actions={
        <>
          <CourseSelect permission="modules:read" value={courseId} onChange={choose} />
          <CourseArchive courseId={courseId} />
          <AddButton
            onClick={() => {
              open({ name: 'edit', moduleId: NEW_MODULE_ID });
            }}
          >
            Add Module
          </AddButton>
        </>
      }
    >
      {dialog?.name !== 'edit' && <UnsavedEditAlerts courseId={courseId} onOpen={open} />}
      <HiddenModulesAlert courseId={courseId} modules={modules.data} />
      <QueryResult load={modules} what="the modules">
        {(list) => <ModuleTable courseId={courseId} modules={list} onOpen={open} />}
      </QueryResult>

      {dialog?.name === 'edit' && (
        <ModuleEditor
          key={dialog.moduleId}
          moduleId={dialog.moduleId}
          courseId={courseId}
          onUploading={setUploadingId}
          onClose={close}
        />
      )}
      {dialog?.name === 'history' && <HistoryDialog moduleId={dialog.moduleId} onClose={close} />}
      {dialog?.name === 'preview' && <PreviewDialog moduleId={dialog.moduleId} onClose={close} />}
      {dialog?.name === 'move' && <MoveDialog moduleId={dialog.moduleId} onClose={close} />}
    </Page>
  );
}

interface AlertsProps {
  courseId: string;
  onOpen: (dialog: ModuleDialog) => void;
}

function UnsavedEditAlerts({ courseId, onOpen }: AlertsProps) {
  const edits = unsavedEdits(useUser().id, courseId).list();

  return [...edits].map(([moduleId, { draft }]) => (
    <Alert
      key={moduleId}
      showIcon
      type="warning"
      title={`You have unsaved changes to ${draft.title ? `“${draft.title}”` : 'a new module'}.`}
      action={
        <Button
          size="small"
          onClick={() => {
            onOpen({ name: 'edit', moduleId });
          }}
        >
          Continue
        </Button>
      }
    />
  ));
}
