import type { ListedModule } from '@academy/contracts';
import { useState } from 'react';
import { useUser } from '../../../../shared/account/user';
import { useRead } from '../../api/use-admin-mutation';
import { draftOf, newDraft } from '../draft/draft';
import { NEW, unsavedWork, type Work } from '../draft/unsaved-edits';
import { OpeningDialog } from '../dialog-loader';
import { WithModule } from '../module-loader';
import { EditorDialog } from './editor-dialog';

interface Props {
  moduleId: string;
  /** Gets the module's id while a file is uploading, and null afterwards. */
  onUploading: (moduleId: string | null) => void;
  onClose: () => void;
}

/** Opens on the admin's unsaved work if there is any, even if its module has since been deleted. */
export function ModuleEditor(props: Props) {
  const { moduleId } = props;
  const { id: userId } = useUser();
  const [recovered] = useState(() => unsavedWork(userId).all().get(moduleId));

  if (recovered) return <EditorDialog {...props} initial={recovered} isRecovered />;
  if (moduleId === NEW) return <NewModule {...props} />;
  return (
    <WithModule {...props} title="Edit Module">
      {(module) => {
        const draft = draftOf(module);
        const initial: Work = {
          saved: { id: module.id, version: module.version },
          base: draft,
          draft,
        };
        return <EditorDialog {...props} initial={initial} />;
      }}
    </WithModule>
  );
}

function NewModule(props: Props) {
  return (
    <OpeningDialog
      load={useRead<ListedModule[]>('modules')}
      what="the modules"
      title="Create New Module"
      onClose={props.onClose}
    >
      {(modules) => {
        const blank = newDraft(modules);
        return <EditorDialog {...props} initial={{ base: blank, draft: blank }} />;
      }}
    </OpeningDialog>
  );
}
