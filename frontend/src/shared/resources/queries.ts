import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { inCourse, useCourseId } from '../course/current-course';
import { SITE_KEY } from '../site/queries';

const toolsQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...SITE_KEY, 'tools', courseId],
    queryFn: () => api.get('/api/ai-tools', { query: inCourse(courseId) }),
  });

/** The tools of the course that the screen is about. */
export const useTools = () => useQuery(toolsQuery(useCourseId()));
