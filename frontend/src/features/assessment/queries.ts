import type { AssessmentAnswers } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { assessmentQuery, pathQuery } from '../../shared/learning/queries';
import { refreshOutcomes } from '../../shared/outcomes/queries';
import { refreshRewards } from '../../shared/rewards/queries';
import { showToast } from '../../shared/ui/toasts';

export function useSubmitAssessment(onSaved: () => void) {
  const client = useQueryClient();

  return useMutation({
    mutationFn: (body: AssessmentAnswers) => api.post('/api/skill-assessment', { body }),

    async onSuccess(latest) {
      const { queryKey } = assessmentQuery;
      // A read that began before this write would bring the older result back.
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, (known) => known && { ...known, latest });
      // Emptied, so that the old path is never shown beside the new result.
      void client.resetQueries({ queryKey: pathQuery.queryKey });
      void refreshOutcomes(client);
      void refreshRewards(client);
      showToast({
        title: 'Assessment Complete!',
        description: `You scored ${latest.overallScore}%.`,
      });
      onSaved();
    },

    onError() {
      showToast({
        tone: 'destructive',
        title: 'Error',
        description: 'Failed to save assessment results. Please try again.',
      });
    },
  });
}
