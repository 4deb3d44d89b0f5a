import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useUser } from '../../../../shared/account/user';
import { combineQueries } from '../../../../shared/api/combine-queries';
import { categoriesQuery } from '../../categories/queries';
import { DialogLoader } from '../dialog-loader';
import { newDraft, toDraft } from '../draft/draft';
import { NEW_MODULE_ID, unsavedEdits, type ModuleEdit } from '../draft/unsaved-edits';
import { modulesQuery, openedModuleQuery } from '../queries';
import { EditorDialog } from './editor-dialog';

interface Props {
  moduleId: string;
  /** Where a new module goes. */
  courseId: string;
  /** Gets the module's id while a file is uploading, and null afterwards. */
  onUploading: (moduleId: string | null) => void;
  onClose: () => void;
}

/** Opens on the admin's unsaved work if there is any, even if its module has since been deleted. */
export function ModuleEditor(props: Props) {
  const { moduleId, courseId } = props;
  const { id: userId } = useUser();
  const [recovered] = useState(() => unsavedEdits(userId, courseId).list().get(moduleId));

  if (recovered) return <EditorDialog {...props} initial={recovered} isRecovered />;
  if (moduleId === NEW_MODULE_ID) return <NewModule {...props} />;
  return <StoredModule {...props} />;
}

function StoredModule(props: Props) {
  const load = useQuery(openedModuleQuery(props.moduleId));

  return (
    <DialogLoader load={load} what="the module" title="Edit Module" onClose={props.onClose}>
      {(module) => {
        const draft = toDraft(module);
        const initial: ModuleEdit = {
          saved: { id: module.id, version: module.version },
          base: draft,
          draft,
        };
        return <EditorDialog {...props} initial={initial} />;
      }}
    </DialogLoader>
  );
}

function NewModule(props: Props) {
  const { courseId } = props;
  const load = combineQueries(
    useQuery(modulesQuery(courseId)),
    useQuery(categoriesQuery(courseId)),
    (modules, categories) => newDraft(courseId, modules, categories[0]?.name),
  );

  return (
    <DialogLoader load={load} what="the modules" title="Create New Module" onClose={props.onClose}>
      {(blank) => <EditorDialog {...props} initial={{ base: blank, draft: blank }} />}
    </DialogLoader>
  );
}
