import { Check, ChevronDown, Compass, Library } from 'lucide-react';
import { Link } from 'react-router-dom';
import { CourseArtwork } from '../course/artwork';
import { pathInCourse, useCourseId, type Extra } from '../course/current-course';
import { useSite } from '../site/queries';
import { useDropdown } from '../ui/use-dropdown';
import { CATALOGUE, MY_COURSES } from './paths';
import { useMyCourses } from './queries';

const ROW =
  'flex min-h-10 items-center gap-3 rounded-control px-3 py-1.5 text-sm font-medium -outline-offset-2 hover:bg-sunken aria-[current]:bg-brand-soft';

interface Props {
  /** The screen to show for the course that is chosen. */
  path: string;
  /** That screen needs it, so a course without it leads to its dashboard. */
  extra?: Extra;
}

/** Names the course that the screen is about, and leads to the learner's others. */
export function CourseSwitcher({ path, extra }: Props) {
  const { isOpen, close, panelId, containerProps, buttonProps } = useDropdown();
  const courseId = useCourseId();
  const courses = useMyCourses().data ?? [];
  const shown = useSite().data?.course;
  const current = courses.find(({ id }) => id === courseId) ?? shown;

  return (
    <div {...containerProps} className="relative -ml-2 min-h-10 min-w-0">
      {current && (
        <button
          type="button"
          {...buttonProps}
          className="flex min-h-10 max-w-full items-center gap-2.5 rounded-control px-2 text-sm font-semibold hover:bg-sunken aria-expanded:bg-sunken"
        >
          <CourseArtwork course={current} className="w-10 shrink-0 rounded-sm" />
          <span className="sr-only">Course:</span> <bdi className="truncate">{current.title}</bdi>
          <ChevronDown className="size-4 shrink-0 text-muted" />
        </button>
      )}
      {isOpen && (
        <nav
          id={panelId}
          aria-label="Switch course"
          className="absolute top-full left-0 z-10 mt-1 max-h-96 w-80 max-w-[calc(100vw-2rem)] animate-arrive overflow-y-auto rounded-card border bg-surface p-2 shadow-raised"
        >
          {courses.map((course) => (
            <Link
              key={course.id}
              to={pathInCourse(!extra || course.extras[extra] ? path : '/', course.id)}
              aria-current={course.id === courseId || undefined}
              className={ROW}
              onClick={close}
            >
              <CourseArtwork course={course} className="w-10 shrink-0 rounded-sm" />
              <bdi className="min-w-0 flex-1">{course.title}</bdi>
              {course.id === courseId && <Check className="size-4 shrink-0 text-brand-ink" />}
            </Link>
          ))}
          <div className="text-muted not-first:mt-2 not-first:border-t not-first:pt-2">
            <Link to={MY_COURSES} className={ROW}>
              <Library className="size-4" /> My courses
            </Link>
            <Link to={CATALOGUE} className={ROW}>
              <Compass className="size-4" /> Browse the catalogue
            </Link>
          </div>
        </nav>
      )}
    </div>
  );
}
