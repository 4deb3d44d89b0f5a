import type { User } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { CurrentCourseContext, soleCourseId } from '../../shared/course/current-course';
import { writeLastUsedCourse, writeRecentCourse } from './course-memory';
import { useFindCourse } from './use-find-course';

interface Props {
  user: User | null;
  /** Shown until it is first known which courses this person has. */
  placeholder: ReactNode;
  children: ReactNode;
}

export function CurrentCourseProvider({ user, placeholder, children }: Props) {
  const { key: entryKey } = useLocation();
  const { course, usualId, isOwn, isKnown } = useFindCourse(user);
  const { id, hasSeveral } = course;
  const userId = user?.id;

  // A course that is published later must not take the open screen away while it is read.
  const [hasStarted, setStarted] = useState(false);
  if (isKnown && !hasStarted) setStarted(true);

  const isChoice = isKnown && course.lookup.data === 'found' && (hasSeveral || id !== usualId);
  useEffect(() => {
    if (!isChoice) return;
    writeRecentCourse(id);
    if (userId && isOwn) writeLastUsedCourse(userId, id);
  }, [entryKey, isChoice, id, isOwn, userId]);

  if (!hasStarted) return placeholder;
  // Not in an effect, because the children build their links from it in this very render.
  soleCourseId.set(hasSeveral ? null : (usualId ?? MAIN_COURSE_ID));
  return <CurrentCourseContext value={course}>{children}</CurrentCourseContext>;
}
