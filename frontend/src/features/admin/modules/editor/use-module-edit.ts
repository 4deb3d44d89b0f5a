import { useRef, useState } from 'react';
import { useUser } from '../../../../shared/account/user';
import { useLeaveWarning } from '../../forms/use-leave-warning';
import { isSame, type Draft } from '../draft/draft';
import { unsavedEdits, type ModuleEdit } from '../draft/unsaved-edits';

/** An edit, which the browser keeps from each change until it is saved or discarded. */
export function useModuleEdit(moduleId: string, initial: ModuleEdit) {
  const unsaved = unsavedEdits(useUser().id, initial.draft.courseId);
  const [edit, setEdit] = useState(initial);
  const [isAtRisk, setIsAtRisk] = useState(false);
  // An upload or a confirmation ends long after the render that began it.
  const latest = useRef(initial);
  useLeaveWarning(isAtRisk);

  function update(next: ModuleEdit) {
    const isChanged = !isSame(next.base, next.draft);
    const isKept = unsaved.save(moduleId, isChanged ? next : null);
    setIsAtRisk(isChanged && !isKept);
    latest.current = next;
    setEdit(next);
  }

  return {
    edit,
    isChanged: !isSame(edit.base, edit.draft),
    /** The browser's storage is full or switched off, so the edit is only in this page. */
    isAtRisk,
    latest: () => latest.current,
    update,
    change: (changes: Partial<Draft>) => {
      update({ ...latest.current, draft: { ...latest.current.draft, ...changes } });
    },
    clearUnsaved: () => unsaved.save(moduleId, null),
  };
}
