import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { apiUrl } from '../../shared/api/api-url';
import { inCourse } from '../../shared/course/current-course';
import { PLAYBOOK_KEY } from '../../shared/exercises/keys';

export const playbookQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...PLAYBOOK_KEY, courseId],
    queryFn: () => api.get('/api/playbook', { query: inCourse(courseId) }),
    // The business profile has no live notice.
    refetchOnMount: 'always',
  });

export const wordFileUrl = (courseId: string) =>
  apiUrl.get('/api/playbook.docx', { query: inCourse(courseId) });
