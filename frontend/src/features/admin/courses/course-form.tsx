import type { Course, CourseInput } from '@academy/api-types';
import type { ReactNode } from 'react';
import { SettingsForm } from '../settings/settings-form';
import { fetchCourse, updateCourse } from './queries';

interface Props {
  course: Course;
  /** Tells its unsaved changes from those of the course's other forms. */
  name: string;
  title: string;
  about: ReactNode;
  children: ReactNode;
}

/** A form for some of a course's own fields. It sends only those that it shows. */
export function CourseForm({ course: { id }, name, ...form }: Props) {
  return (
    <SettingsForm
      {...form}
      id={`course-${id}-${name}`}
      read={() => fetchCourse(id)}
      save={(changes: CourseInput) => updateCourse(id, changes)}
    />
  );
}
