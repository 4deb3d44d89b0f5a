import type { ExerciseWork, WorkChange } from '@academy/api-types';
import { type Answer, isSameAnswer } from '@academy/contracts/answers';
import type { QueryClient } from '@tanstack/react-query';
import { ConnectionError, explain, hasCode, hasStatus, toFieldErrors } from '../api/errors';
import { refreshModules, refreshProgress } from '../course/queries';
import { showToast } from '../ui/toasts';
import { type Draft, isEmpty, listSendable, needsLearner, withEdit } from './draft';
import { type DraftKey, getDraftStore } from './draft-store';
import { saveWork, setWork, workQuery } from './queries';

interface Change extends WorkChange {
  answers: Record<string, Answer | null>;
}

const MAX_TRIES = 5;

/**
 * Sends an exercise's draft. An answer that was changed elsewhere meanwhile is never overwritten:
 * the edit stays in the draft until the learner has chosen between the two.
 */
export async function syncWork(client: QueryClient, key: DraftKey): Promise<void> {
  const store = getDraftStore(key);
  if (isEmpty(store.get())) return;
  let work = await client.query(workQuery(key));

  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const change = toChange(store.get(), work);
    store.update((draft) => markAsSent(draft, change));
    try {
      const saved = await saveWork(key, change);
      await setWork(client, saved);
      store.update((draft) => removeSaved(draft, change));
      if (change.submit) void refreshProgress(client);
      callLearnerIfNeeded(key, saved);
      return;
    } catch (error) {
      if (hasStatus(error, 400) || hasCode(error, 'review_changed')) {
        store.update((draft) => markAsRefused(draft, change, error));
        if (change.submit)
          showToast({
            tone: 'destructive',
            title: 'Exercise not finished',
            description: explainRefusal(error),
          });
        void refreshModules(client);
      } else if (!hasCode(error, 'stale_version')) {
        throw error;
      }
      work = await client.query({ ...workQuery(key), staleTime: 0 });
    }
  }
  throw new ConnectionError('The work keeps changing elsewhere');
}

function toChange(draft: Draft, work: ExerciseWork): Change {
  const answers = Object.fromEntries(
    listSendable(draft, work).map(([id, { value }]) => [id, value]),
  );
  const { checked, submit: review } = draft;
  const submission = review && !needsLearner(draft, work) && { submit: true, review };
  return { answers, checked, version: work.version, ...submission };
}

/** If the answer to this save is lost, what it stored must not pass for someone else's change. */
function markAsSent(draft: Draft, { answers }: Change): Draft {
  return Object.entries(answers).reduce((next, [id, sent]) => {
    const edit = next.edits[id];
    if (!edit || edit.bases.some((base) => isSameAnswer(base, sent))) return next;
    // The first is what the server held at the start. Hours of failed tries must not fill the storage.
    const [first = null, ...later] = edit.bases;
    return withEdit(next, id, { ...edit, bases: [first, ...later.slice(-MAX_TRIES), sent] });
  }, draft);
}

/** What was typed while the save was on its way stays, and now builds on what was saved. */
function removeSaved(draft: Draft, { answers, checked, submit }: Change): Draft {
  const rest = Object.entries(answers).reduce((next, [id, saved]) => {
    const edit = next.edits[id];
    const isNewer = edit && !isSameAnswer(edit.value, saved);
    return withEdit(next, id, isNewer ? { value: edit.value, bases: [saved] } : null);
  }, draft);
  return {
    edits: rest.edits,
    checked: String(draft.checked) === String(checked) ? undefined : draft.checked,
    submit: submit ? undefined : draft.submit,
  };
}

/** A refusal to finish must not keep the answers from being saved, so they are tried without it. */
function markAsRefused(draft: Draft, { answers, submit }: Change, error: unknown): Draft {
  if (submit) return { ...draft, submit: undefined };

  const problems = toFieldErrors(error);
  const ids = Object.keys(answers);
  const named = ids.filter((id) => `answers.${id}` in problems);
  return (named.length > 0 ? named : ids).reduce((next, id) => {
    const edit = next.edits[id];
    const problem = problems[`answers.${id}`] ?? explain(error);
    return edit ? withEdit(next, id, { ...edit, problem }) : next;
  }, draft);
}

const explainRefusal = (error: unknown) =>
  hasStatus(error, 400)
    ? 'Some of its answers are missing or no longer fit. Open it again.'
    : explain(error);

/** The exercise's own screen says more, but the learner may have left it. */
function callLearnerIfNeeded(key: DraftKey, work: ExerciseWork): void {
  const store = getDraftStore(key);
  if (!needsLearner(store.get(), work)) return;
  store.update((draft) => ({ ...draft, submit: undefined }));
  if (store.isOnShow) return;
  showToast({
    tone: 'destructive',
    title: 'An answer is not saved yet',
    description: `It is kept on this device. Open the exercise “${work.title}” to see why.`,
  });
}
