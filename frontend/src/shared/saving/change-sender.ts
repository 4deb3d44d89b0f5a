import type {
  BookmarkChange,
  ProgressRecord,
  ProgressReport,
  QuizAnswer,
  QuizAttempt,
  StudyTimeReport,
} from '@academy/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { userQuery } from '../account/user';
import { api } from '../api/client';
import { explain, fieldErrorsOf, hasCode } from '../api/errors';
import { refreshAttempts, updateAttempt } from '../quiz/queries';
import { bookmarkPath } from '../course/bookmark';
import { refreshModules, refreshProgress, setProgress } from '../course/queries';
import { showToast } from '../ui/toasts';
import { isWork, type Activity, type Change } from './change';
import type { LateAnswers } from './late-answers';
import type { Courier } from './save-queue';

/** The server's limit. */
const MAX_AGE_SECONDS = 90 * 24 * 3600;

const REFUSALS = {
  section: { title: 'Progress not saved', refresh: refreshModules },
  video: { title: 'Progress not saved', refresh: refreshModules },
  answer: { title: 'Answer not saved', refresh: refreshAttempts },
  submission: { title: 'Quiz not submitted', refresh: refreshAttempts },
};

export function createCourier(client: QueryClient, userId: string, late: LateAnswers): Courier {
  return {
    send: (change, idempotencyKey) => send(client, change, idempotencyKey),

    async isReady() {
      const user = await client.query({ ...userQuery, staleTime: 0 }).catch(() => null);
      return user?.id === userId;
    },

    onRefused(change, error) {
      // Its module has been locked, edited or removed, which the lesson's own screen tells.
      if (!isWork(change)) return;
      if (change.kind === 'answer' && hasCode(error, 'attempt_closed')) late.add(change);
      const { title, refresh } = REFUSALS[change.kind];
      showToast({ tone: 'destructive', title, description: reasonFor(error) });
      void refresh(client);
    },
  };
}

async function send(client: QueryClient, change: Change, idempotencyKey: string): Promise<void> {
  const once = { idempotencyKey };
  const outlivingThePage = { idempotencyKey, keepalive: true };

  const report = async (body: ProgressReport) => {
    setProgress(client, await api.post<ProgressRecord>('/api/progress', body, once));
  };
  const moveBookmark = async (activity: Activity, place: BookmarkChange) => {
    const body: BookmarkChange = { ...place, secondsAgo: ageOf(activity) };
    await api.put(bookmarkPath(activity.moduleId), body, outlivingThePage);
  };

  switch (change.kind) {
    case 'section':
      return report({ moduleId: change.moduleId, sectionIds: [change.sectionId] });
    case 'video':
      return report({ moduleId: change.moduleId, videoWatched: true });
    case 'section-bookmark':
      return moveBookmark(change, { sectionId: change.sectionId });
    case 'video-bookmark':
      return moveBookmark(change, { video: change.video });
    case 'answer': {
      const path = `/api/quiz-attempts/${change.attemptId}/answers/${change.questionId}`;
      const answer: QuizAnswer = { option: change.option };
      updateAttempt(client, await api.put<QuizAttempt>(path, answer, once));
      return;
    }
    case 'submission': {
      const path = `/api/quiz-attempts/${change.attemptId}/submit`;
      updateAttempt(client, await api.post<QuizAttempt>(path, undefined, once));
      return;
    }
    case 'study-time': {
      const { moduleId, seconds, inReview } = change;
      const studied: StudyTimeReport = {
        moduleId,
        seconds,
        inReview,
        endedSecondsAgo: ageOf(change),
      };
      await api.post('/api/study-time', studied, outlivingThePage);
      void refreshProgress(client);
    }
  }
}

const ageOf = ({ at }: Activity) =>
  Math.min(MAX_AGE_SECONDS, Math.max(0, (Date.now() - at) / 1000));

function reasonFor(error: unknown): string {
  if (hasCode(error, 'attempt_closed')) return 'That quiz attempt had already ended.';
  if ('sectionIds' in fieldErrorsOf(error)) return 'That section is no longer part of the module.';
  return explain(error);
}
