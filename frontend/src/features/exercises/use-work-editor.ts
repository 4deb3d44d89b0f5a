import type { Exercise, ExerciseWork } from '@academy/api-types';
import { type Answer, isSameAnswer } from '@academy/contracts/answers';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useUser } from '../../shared/account/user';
import {
  type Draft,
  getAnswer,
  isEmpty,
  needsLearner,
  withEdit,
} from '../../shared/exercises/draft';
import { getDraftStore } from '../../shared/exercises/draft-store';
import type { ExerciseRef } from '../../shared/exercises/queries';
import { useSaveQueue, useUnsaved } from '../../shared/saving/saving-provider';

export function useDraft({ moduleId, sectionId }: ExerciseRef) {
  const userId = useUser().id;
  const store = getDraftStore({ userId, moduleId, sectionId });
  const change = useMemo(
    () => ({ kind: 'exercise', userId, moduleId, sectionId }) as const,
    [userId, moduleId, sectionId],
  );
  return { store, change, draft: useSyncExternalStore(store.subscribe, store.get) };
}

export type SaveState = 'saved' | 'saving' | 'offline' | 'needs-learner';

export type WorkEditor = ReturnType<typeof useWorkEditor>;

/** The saved work with this device's draft laid over it, and the ways to change it. */
export function useWorkEditor(work: ExerciseWork) {
  const { store, change, draft } = useDraft(work);
  const queue = useSaveQueue();
  const { stalled } = useUnsaved();

  // A draft may be left from a save that was refused, as when the module was locked for a while.
  useEffect(() => {
    if (!isEmpty(store.get())) queue.addSoon(change);
  }, [store, queue, change]);

  function update(edit: (draft: Draft) => Draft) {
    store.update(edit);
    queue.addSoon(change);
  }

  function getSaveState(): SaveState {
    if (isEmpty(draft)) return 'saved';
    if (needsLearner(draft, work)) return 'needs-learner';
    return stalled ? 'offline' : 'saving';
  }

  const saved = (fieldId: string) => work.answers[fieldId] ?? null;
  return {
    work,
    draft,
    saveState: getSaveState(),
    checked: draft.checked ?? work.checked,
    getAnswer: (fieldId: string) => getAnswer(work, draft, fieldId),

    setAnswer: (fieldId: string, value: Answer | null) => {
      if (isSameAnswer(value, getAnswer(work, store.get(), fieldId))) return;
      update((old) =>
        withEdit(old, fieldId, { value, bases: old.edits[fieldId]?.bases ?? [saved(fieldId)] }),
      );
    },
    /** In place of what was saved elsewhere. */
    keepEdit: (fieldId: string) => {
      update((old) =>
        withEdit(old, fieldId, { value: getAnswer(work, old, fieldId), bases: [saved(fieldId)] }),
      );
    },
    dropEdit: (fieldId: string) => {
      store.update((old) => withEdit(old, fieldId, null));
    },
    setChecked: (checked: string[]) => {
      update((old) => ({ ...old, checked }));
    },
    submit: (review: Exercise['review']) => {
      update((old) => ({ ...old, submit: review }));
      void queue.flush();
    },
    /** For what the server does with the saved answers. Says whether it now has them all. */
    saveNow: async () => {
      if (!isEmpty(store.get())) await queue.flush();
      return Object.keys(store.get().edits).length === 0;
    },
  };
}
