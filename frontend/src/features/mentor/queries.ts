import type { ChatAnswer, ChatMessage, UserMessage } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { userQuery } from '../../shared/account/queries';
import { api } from '../../shared/api/api-client';
import { inCourse } from '../../shared/course/current-course';

export const MESSAGES_KEY = ['mentor-messages'];

export const messagesQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...MESSAGES_KEY, courseId],
    queryFn: () => api.get('/api/ai-mentor/messages', { query: inCourse(courseId) }),
  });

export const STAFF_QUESTIONS_KEY = ['staff-questions'];

export const staffQuestionsQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...STAFF_QUESTIONS_KEY, courseId],
    queryFn: () => api.get('/api/ai-mentor/staff-questions', { query: inCourse(courseId) }),
  });

/** Applies a write's result to the cache. */
export function changeMessages(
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
