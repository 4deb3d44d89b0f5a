import type { StudyPlanChange } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasStatus } from '../../shared/api/errors';
import { studyPlanQuery } from '../../shared/study-plan/queries';

export async function updateStudyPlan(client: QueryClient, body: StudyPlanChange) {
  client.setQueryData(studyPlanQuery.queryKey, await api.patch('/api/study-plan', { body }));
}

/** Whether the link was accepted. A query, though it writes: it must be sent only once. */
export const unsubscribeQuery = (token: string) =>
  queryOptions({
    queryKey: ['unsubscribe', token],
    async queryFn({ client }) {
      if (token === '') return false;
      try {
        await api.post('/api/reminders/unsubscribe/{token}', { path: { token } });
      } catch (error) {
        if (hasStatus(error, 400, 404, 414)) return false;
        throw error;
      }
      void client.invalidateQueries({ queryKey: studyPlanQuery.queryKey });
      return true;
    },
  });
