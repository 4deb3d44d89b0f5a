import type { ChatAnswer, ChatMessage, MentorMessage, UserMessage } from '@academy/api-types';
import { queryOptions, useMutation, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { userQuery } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';
import { inCourse, useCourseId } from '../../shared/course/current-course';

type Rating = MentorMessage['rating'];

export const MESSAGES_KEY = ['mentor-messages'];

export const messagesQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...MESSAGES_KEY, courseId],
    queryFn: () => api.get('/api/ai-mentor/messages', { query: inCourse(courseId) }),
  });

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

/** Applies a write's result to the cache. */
function changeMessages(
  client: QueryClient,
  courseId: string,
  change: (old: ChatMessage[]) => ChatMessage[],
) {
  const { queryKey } = messagesQuery(courseId);
  const state = client.getQueryState(queryKey);
  const isBehind = !state?.data || state.isInvalidated;
  // A read that began before this write would bring the older state back.
  void client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, (old = []) => change(old));
  if (isBehind) void client.invalidateQueries({ queryKey });
}

export function cacheExchange(
  client: QueryClient,
  courseId: string,
  question: UserMessage,
  answer: ChatAnswer,
) {
  const { message, ...rest } = answer;
  const reply: ChatMessage = { ...rest, role: 'assistant', content: message, rating: null };

  changeMessages(client, courseId, (messages) =>
    messages.some(({ id }) => id === reply.id)
      ? messages.map((old) => (old.id === reply.id ? reply : old))
      : [...messages, question, reply],
  );
  client.setQueryData(
    userQuery.queryKey,
    (user) => user && { ...user, lastMentorInteraction: answer.timestamp },
  );
}
