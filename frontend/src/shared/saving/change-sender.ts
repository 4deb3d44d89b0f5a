import type { QueryClient } from '@tanstack/react-query';
import { userQuery } from '../account/queries';
import { api } from '../api/api-client';
import { explain, toFieldErrors, hasCode } from '../api/errors';
import { refreshModules, refreshProgress, setProgress } from '../course/queries';
import { syncWork } from '../exercises/sync-work';
import { refreshAttempts, updateAttempt } from '../quiz/queries';
import { showToast } from '../ui/toasts';
import { isWork, type Activity, type Change } from './change';
import type { LateAnswers } from './late-answers';
import type { ChangeSender } from './save-queue';

/** The server's limit. */
const MAX_AGE_SECONDS = 90 * 24 * 3600;

const REFUSALS = {
  section: { title: 'Progress not saved', refresh: refreshModules },
  video: { title: 'Progress not saved', refresh: refreshModules },
  exercise: { title: 'Exercise not saved', refresh: refreshModules },
  answer: { title: 'Answer not saved', refresh: refreshAttempts },
  submission: { title: 'Quiz not submitted', refresh: refreshAttempts },
};

export function createChangeSender(
  client: QueryClient,
  userId: string,
  late: LateAnswers,
): ChangeSender {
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
      const description =
        change.kind === 'exercise'
          ? `${explain(error)} What you typed is on your playbook's page.`
          : explainRefusal(error);
      showToast({ tone: 'destructive', title, description });
      void refresh(client);
    },
  };
}

async function send(client: QueryClient, change: Change, idempotencyKey: string): Promise<void> {
  switch (change.kind) {
    case 'section':
    case 'video': {
      const { moduleId } = change;
      const body =
        change.kind === 'section'
          ? { moduleId, sectionIds: [change.sectionId] }
          : { moduleId, videoWatched: true };
      setProgress(client, await api.post('/api/progress', { body, idempotencyKey }));
      return;
    }
    case 'exercise':
      return syncWork(client, change);
    case 'section-bookmark':
    case 'video-bookmark': {
      const position =
        change.kind === 'section-bookmark'
          ? { sectionId: change.sectionId }
          : { video: change.video };
      await api.put('/api/modules/{id}/bookmark', {
        path: { id: change.moduleId },
        body: { ...position, secondsAgo: secondsSince(change) },
        idempotencyKey,
        keepalive: true,
      });
      return;
    }
    case 'answer': {
      const { kind, attemptId: id, questionId, ...body } = change;
      const attempt = await api.put('/api/quiz-attempts/{id}/answers/{questionId}', {
        path: { id, questionId },
        body,
        idempotencyKey,
      });
      updateAttempt(client, attempt);
      return;
    }
    case 'submission': {
      const attempt = await api.post('/api/quiz-attempts/{id}/submit', {
        path: { id: change.attemptId },
        idempotencyKey,
      });
      updateAttempt(client, attempt);
      return;
    }
    case 'study-time': {
      const { moduleId, seconds, inReview } = change;
      await api.post('/api/study-time', {
        body: { moduleId, seconds, inReview, endedSecondsAgo: secondsSince(change) },
        idempotencyKey,
        keepalive: true,
      });
      void refreshProgress(client);
    }
  }
}

const secondsSince = ({ at }: Activity) =>
  Math.min(MAX_AGE_SECONDS, Math.max(0, (Date.now() - at) / 1000));

function explainRefusal(error: unknown): string {
  if (hasCode(error, 'attempt_closed')) return 'That quiz attempt had already ended.';
  if ('sectionIds' in toFieldErrors(error)) return 'That section is no longer part of the module.';
  return explain(error);
}
