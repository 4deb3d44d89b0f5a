import { useRef, useState } from 'react';
import { useUser } from '../../../../shared/account/user';
import { useLeaveWarning } from '../../forms/use-leave-warning';
import { isSame, type Draft } from '../draft/draft';
import { unsavedWork, type Work } from '../draft/unsaved-edits';

/** An edit, which the browser keeps from each change until it is saved or discarded. */
export function useWork(moduleId: string, initial: Work) {
  const unsaved = unsavedWork(useUser().id);
  const [work, setWork] = useState(initial);
  const [isAtRisk, setIsAtRisk] = useState(false);
  // An upload or a confirmation ends long after the render that began it.
  const latest = useRef(initial);
  useLeaveWarning(isAtRisk);

  function update(next: Work) {
    const isChanged = !isSame(next.base, next.draft);
    const isKept = unsaved.keep(moduleId, isChanged ? next : null);
    setIsAtRisk(isChanged && !isKept);
    latest.current = next;
    setWork(next);
  }

  return {
    work,
    isChanged: !isSame(work.base, work.draft),
    /** The browser's storage is full or switched off, so the edit is only in this page. */
    isAtRisk,
    latest: () => latest.current,
    update,
    change: (changes: Partial<Draft>) => {
      update({ ...latest.current, draft: { ...latest.current.draft, ...changes } });
    },
    forget: () => unsaved.keep(moduleId, null),
  };
}
