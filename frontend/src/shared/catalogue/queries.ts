import { queryOptions, useQuery } from '@tanstack/react-query';
import { firstPaint } from '../account/first-paint';
import { ACCESS_KEY } from '../account/queries';
import { useOptionalUser } from '../account/user';
import { api } from '../api/api-client';
import { nullIfNotFound } from '../api/errors';
import { useCurrentCourse } from '../course/current-course';
import { MODULES_KEY } from '../course/queries';
import { SITE_KEY } from '../site/queries';

export const CATALOGUE_KEY = [...SITE_KEY, 'catalogue'];

/** The page arrives with it, so it is asked for only after a change. */
export const catalogueStartQuery = queryOptions({
  queryKey: [...CATALOGUE_KEY, 'start'],
  async queryFn(): Promise<NonNullable<typeof firstPaint.catalogue>> {
    const { items, total } = await api.getPage('/api/courses', { query: { limit: 1 } });
    return { count: total, first: items[0] ?? null };
  },
  initialData: firstPaint.catalogue,
});

export const myCoursesQuery = queryOptions({
  queryKey: [...ACCESS_KEY, 'my-courses'],
  queryFn: () => api.get('/api/my-courses'),
});

/** It is read only for a learner who can know of more than one course. */
export function useMyCourses() {
  const isSignedIn = useOptionalUser() !== null;
  const { hasSeveral } = useCurrentCourse();
  return useQuery({ ...myCoursesQuery, enabled: isSignedIn && hasSeveral });
}

/** Null if there is none that this person may see, which a sign-in can change. */
export const courseBySlugQuery = (slug: string, userId: string | undefined) =>
  queryOptions({
    queryKey: [...CATALOGUE_KEY, 'slug', slug, userId],
    queryFn: () => api.get('/api/courses/by-slug/{slug}', { path: { slug } }).catch(nullIfNotFound),
  });

export const courseByModuleQuery = (id: string) =>
  queryOptions({
    queryKey: [...MODULES_KEY, id, 'its-course'],
    queryFn: () => api.get('/api/courses/by-module/{id}', { path: { id } }).catch(nullIfNotFound),
  });
