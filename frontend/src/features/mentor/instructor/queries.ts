import type { StaffQuestion } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '../../../shared/api/api-client';
import { nullIfNotFound } from '../../../shared/api/errors';
import { inCourse, useCourseId } from '../../../shared/course/current-course';
import { staffQuestionsQuery } from '../queries';

/** Applies a write's result to the cache. The list is then read again, since staff change it too. */
function useChangeQuestions() {
  const client = useQueryClient();
  const { queryKey } = staffQuestionsQuery(useCourseId());

  return (change: (old: StaffQuestion[]) => StaffQuestion[]) => {
    void client.cancelQueries({ queryKey });
    client.setQueryData(queryKey, (old = []) => change(old));
    void client.invalidateQueries({ queryKey });
  };
}

export function useSendQuestion(messageId: string) {
  const courseId = useCourseId();
  const change = useChangeQuestions();
  return useMutation({
    mutationFn: (question: string) =>
      api.post('/api/ai-mentor/staff-questions', {
        body: { messageId, question, ...inCourse(courseId) },
      }),
    onSuccess(sent) {
      change((all) => [...all.filter(({ id }) => id !== sent.id), sent]);
    },
  });
}

export function useWithdrawQuestion(id: string) {
  const change = useChangeQuestions();
  return useMutation({
    mutationFn: () =>
      api.delete('/api/ai-mentor/staff-questions/{id}', { path: { id } }).catch(nullIfNotFound),
    onSuccess() {
      change((all) => all.filter((each) => each.id !== id));
    },
  });
}

export function useMarkRead(id: string) {
  const change = useChangeQuestions();
  return useMutation({
    mutationFn: (count: number) =>
      api.put('/api/ai-mentor/staff-questions/{id}/read', { path: { id }, body: { count } }),
    onSuccess(_, count) {
      change((all) =>
        all.map((each) =>
          each.id === id ? { ...each, isUnread: each.replies.length > count } : each,
        ),
      );
    },
  });
}
