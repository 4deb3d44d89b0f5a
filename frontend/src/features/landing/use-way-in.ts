import type { Site } from '@academy/api-types';
import { useOptionalUser } from '../../shared/account/user';
import { useMyCourses } from '../../shared/catalogue/queries';
import { useCourseId, usePathInCourse } from '../../shared/course/current-course';
import { useHasCourse } from '../../shared/course/use-has-course';
import { modulePath, withReturnTo } from '../../shared/lib/paths';
import { formatPrice, isFreeCourse } from '../../shared/sales/offer';

export interface WayIn {
  kind: 'continue' | 'start' | 'buy';
  to: string;
  label: string;
}

/** What this person does next to study the course. Null while it is unknown, or not on sale. */
export function useWayIn(site: Site | undefined): WayIn | null {
  const user = useOptionalUser();
  const courseId = useCourseId();
  const inCourse = usePathInCourse();
  const hasCourse = useHasCourse();
  const own = useMyCourses().data?.find(({ id }) => id === courseId);
  if (!site) return null;

  if (hasCourse && (own || user?.courseIds.includes(courseId))) {
    const to = own?.nextModule ? modulePath(own.nextModule.id) : inCourse('/courses');
    return { kind: 'continue', to, label: 'Continue' };
  }
  if (hasCourse || isFreeCourse(site)) {
    const [first] = site.modules;
    const path = first ? modulePath(first.id) : inCourse('/courses');
    return {
      kind: 'start',
      to: user ? path : withReturnTo('/register', path),
      label: isFreeCourse(site) ? 'Start for free' : 'Start',
    };
  }
  if (!site.offer?.forSale) return null;
  return { kind: 'buy', to: inCourse('/pricing'), label: `Buy for ${formatPrice(site.offer)}` };
}
