import type { User } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { catalogueStartQuery, myCoursesQuery } from '../../shared/catalogue/queries';

/** The courses that this person can be shown unasked. A load that fails holds up nothing. */
export function useCourseChoices(user: User | null) {
  const start = useQuery(catalogueStartQuery);
  const listedCount = start.data?.count ?? 1;
  const firstListedId = start.data ? start.data.first?.id : MAIN_COURSE_ID;
  const isStartKnown = start.data !== undefined || start.isFetched;

  // The learners of an academy with one course never wait for this.
  const heldIds = user ? [...user.courseIds, ...user.taughtCourseIds] : [];
  const mayHaveSeveral = listedCount > 1 || heldIds.some((id) => id !== firstListedId);
  const needsOwn = isStartKnown && user !== null && mayHaveSeveral;
  const own = useQuery({ ...myCoursesQuery, enabled: needsOwn });
  const ownCourses = needsOwn ? own.data : undefined;

  return {
    isKnown: isStartKnown && (!needsOwn || own.isFetched),
    mayHaveSeveral,
    listedCount,
    firstListedId,
    /** The one that they studied last comes first. */
    ownIds: ownCourses?.map(({ id }) => id) ?? heldIds,
    findExtras: (courseId: string) =>
      [start.data?.first, ...(ownCourses ?? [])].find((course) => course?.id === courseId)?.extras,
  };
}
