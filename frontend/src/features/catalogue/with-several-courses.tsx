import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useCurrentCourse } from '../../shared/course/current-course';

/** For a screen that has nothing to say in an academy with one course. */
export function WithSeveralCourses({ children }: { children: ReactNode }) {
  return useCurrentCourse().hasSeveral ? children : <Navigate to="/" replace />;
}
