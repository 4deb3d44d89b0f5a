import { useState } from 'react';
import { storedDraft, type Draft } from './draft';

/** Null while no assessment is under way. It outlasts a reload. */
export function useDraft(userId: string, courseId: string) {
  const [draft, setDraft] = useState(() => storedDraft(userId, courseId).read());

  function saveDraft(next: Draft | null) {
    storedDraft(userId, courseId).write(next);
    setDraft(next);
  }

  return [draft, saveDraft] as const;
}
