import type { ExerciseWork, WorkChange } from '@academy/api-types';
import { type QueryClient, queryOptions } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { inCourse } from '../course/current-course';

export const WORK_KEY = ['work'];
export const PLAYBOOK_KEY = ['playbook'];

export interface ExerciseRef {
  moduleId: string;
  sectionId: string;
}

export const toWorkPath = ({ moduleId, sectionId }: ExerciseRef) => ({ id: moduleId, sectionId });

export const workQuery = (ref: ExerciseRef) =>
  queryOptions({
    queryKey: [...WORK_KEY, ref.moduleId, ref.sectionId],
    queryFn: () =>
      api.get('/api/modules/{id}/sections/{sectionId}/work', { path: toWorkPath(ref) }),
  });

/** Takes in the work that a write answered with. A read that began before it would be older. */
export async function setWork(client: QueryClient, work: ExerciseWork): Promise<void> {
  const { queryKey } = workQuery(work);
  await client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, work);
  void client.invalidateQueries({ queryKey: PLAYBOOK_KEY });
}

export const saveWork = (ref: ExerciseRef, body: WorkChange) =>
  api.put('/api/modules/{id}/sections/{sectionId}/work', { path: toWorkPath(ref), body });

export const playbookQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...PLAYBOOK_KEY, courseId],
    queryFn: () => api.get('/api/playbook', { query: inCourse(courseId) }),
    // The business profile has no live notice.
    refetchOnMount: 'always',
  });
