import type { MentorMessage } from '@academy/api-types';
import { useMutation, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { api } from '../../../shared/api/api-client';
import { inCourse, useCourseId } from '../../../shared/course/current-course';
import { changeMessages } from '../queries';

// Only the open chat needs these, so they are not in the first bundle with the feature's others.

type Rating = MentorMessage['rating'];

export async function clearMessages(client: QueryClient, courseId: string) {
  await api.delete('/api/ai-mentor/messages', { query: inCourse(courseId) });
  changeMessages(client, courseId, () => []);
}

export function useRateAnswer(id: string) {
  const client = useQueryClient();
  const courseId = useCourseId();
  return useMutation({
    // One after another, so that the last press is the one that stays.
    scope: { id: `rating:${id}` },
    mutationFn: (rating: Rating) =>
      api.put('/api/ai-mentor/messages/{id}/rating', { path: { id }, body: { rating } }),
    onSuccess(_, rating) {
      changeMessages(client, courseId, (all) =>
        all.map((old) => (old.id === id ? { ...old, rating } : old)),
      );
    },
  });
}
