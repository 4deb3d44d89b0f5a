import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { queryOptions, useQuery, type QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { inCourse, useCourseId } from '../course/current-course';

export const SITE_KEY = ['site'];

export const siteQuery = (courseId: string) =>
  queryOptions({
    queryKey: [...SITE_KEY, 'course', courseId],
    queryFn: () => api.get('/api/site', { query: inCourse(courseId) }),
  });

/** The academy, with the course that the screen is about. */
export const useSite = () => useQuery(siteQuery(useCourseId()));

/** Someone who cannot see the main course is answered with another, until a sign-in lets them. */
export function forgetStandInSite(client: QueryClient) {
  const { queryKey } = siteQuery(MAIN_COURSE_ID);
  const site = client.getQueryData(queryKey);
  if (site && site.course?.id !== MAIN_COURSE_ID) void client.resetQueries({ queryKey });
}

/** The site, and all that is keyed under it: the offer, site texts, tools and case studies. */
export const refreshSite = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: SITE_KEY });

/** The academy's texts, with the sales texts of the course that the screen is about. */
export function useSiteTexts() {
  const courseId = useCourseId();
  return useQuery({
    queryKey: [...SITE_KEY, 'texts', courseId],
    queryFn: () => api.get('/api/site/texts', { query: inCourse(courseId) }),
  });
}
