import type { AssessmentAnswers } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasStatus } from '../../shared/api/errors';
import { inCourse, useCourseId } from '../../shared/course/current-course';
import { assessmentQuery, pathQuery } from '../../shared/learning/queries';
import { refreshOutcomes } from '../../shared/outcomes/queries';
import { refreshRewards } from '../../shared/rewards/queries';
import { showToast } from '../../shared/ui/toasts';

export function useSubmitAssessment(onSaved: () => void) {
  const client = useQueryClient();
  const courseId = useCourseId();
  const { queryKey } = assessmentQuery(courseId);

  return useMutation({
    mutationFn: ({ answers }: AssessmentAnswers) =>
      api.post('/api/skill-assessment', { body: { answers, ...inCourse(courseId) } }),

    async onSuccess(latest) {
      // A read that began before this write would bring the older result back.
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, (known) => known && { ...known, latest });
      // Emptied, so that the old path is never shown beside the new result.
      void client.resetQueries({ queryKey: pathQuery(courseId).queryKey });
      void refreshOutcomes(client);
      void refreshRewards(client);
      showToast({
        title: 'Assessment Complete!',
        description: `You scored ${latest.overallScore}%.`,
      });
      onSaved();
    },

    onError(error) {
      // The questions were edited meanwhile. The draft then leads to those that are unanswered.
      if (hasStatus(error, 400)) void client.invalidateQueries({ queryKey });
      showToast({
        tone: 'destructive',
        title: 'Error',
        description: 'Failed to save assessment results. Please try again.',
      });
    },
  });
}
