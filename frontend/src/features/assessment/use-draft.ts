import { useState } from 'react';
import { storedDraft, type Draft } from './draft';

/** Null while no assessment is under way. It outlasts a reload. */
export function useDraft(userId: string) {
  const [draft, setDraft] = useState(() => storedDraft(userId).read());

  function saveDraft(next: Draft | null) {
    storedDraft(userId).write(next);
    setDraft(next);
  }

  return [draft, saveDraft] as const;
}
