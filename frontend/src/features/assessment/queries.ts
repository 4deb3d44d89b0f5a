import type { AssessmentAnswers, AssessmentResult } from '@academy/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { refreshStats } from '../../shared/course/queries';
import { assessmentQuery, pathQuery } from '../../shared/learning/queries';
import { refreshAnalytics } from '../../shared/outcomes/queries';
import { refreshRewards } from '../../shared/rewards/queries';
import { showToast } from '../../shared/ui/toasts';

export function useComplete(onSaved: () => void) {
  const client = useQueryClient();

  return useMutation({
    mutationFn: (body: AssessmentAnswers) =>
      api.post<AssessmentResult>('/api/skill-assessment', body),

    async onSuccess(latest) {
      const { queryKey } = assessmentQuery;
      // A read that began before this write would bring the older result back.
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, (known) => known && { ...known, latest });
      // Emptied, so that the old path is never shown beside the new result.
      void client.resetQueries({ queryKey: pathQuery.queryKey });
      for (const refresh of [refreshStats, refreshAnalytics, refreshRewards]) void refresh(client);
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
