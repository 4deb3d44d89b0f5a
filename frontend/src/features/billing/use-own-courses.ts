import type { MyCourse } from '@academy/api-types';
import type { Loadable } from '../../shared/api/combine-queries';
import { useMyCourses } from '../../shared/catalogue/queries';
import { useCurrentCourse } from '../../shared/course/current-course';
import { useHasCourse } from '../../shared/course/use-has-course';
import { useSite } from '../../shared/site/queries';

export type OwnCourse = Pick<MyCourse, 'id' | 'title' | 'status' | 'access' | 'hasAccess'>;

/** The courses that the learner has or has begun. A sole course is listed even if they have not. */
export function useOwnCourses(): Loadable<OwnCourse[]> {
  const { hasSeveral } = useCurrentCourse();
  const myCourses = useMyCourses();
  const hasAccess = useHasCourse();
  const { data: site, error, refetch } = useSite();
  if (hasSeveral) return myCourses;

  const sole = site?.course ? [{ ...site.course, hasAccess }] : [];
  return { data: site && sole, error, refetch };
}
