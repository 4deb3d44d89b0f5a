import type { MyCourse } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { CourseStanding } from '../../shared/catalogue/course-standing';
import { CATALOGUE, MY_COURSES } from '../../shared/catalogue/paths';
import { CourseArtwork } from '../../shared/course/artwork';
import { pathInCourse } from '../../shared/course/current-course';
import { detectDirection } from '../../shared/lib/direction';
import { Panel } from '../../shared/ui/panel';

const COURSES_SHOWN = 4;

export function MyCoursesPanel({ courses }: { courses: MyCourse[] }) {
  const links = (
    <p className="flex gap-4 text-sm *:py-0.5">
      {courses.length > COURSES_SHOWN && (
        <Link to={MY_COURSES} className="text-link">
          See all {courses.length}
        </Link>
      )}
      <Link to={CATALOGUE} className="text-link">
        Browse the catalogue
      </Link>
    </p>
  );

  return (
    <Panel title="My courses" aside={links}>
      {courses.length === 0 ? (
        <p className="text-muted">A course appears here once you begin it.</p>
      ) : (
        <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 md:gap-4">
          {courses.slice(0, COURSES_SHOWN).map((course) => (
            <li
              key={course.id}
              className="relative flex items-center gap-3 rounded-xl border p-3 transition-colors hover:bg-canvas sm:gap-4"
            >
              <CourseArtwork course={course} className="w-20 shrink-0 rounded-lg sm:w-28" />
              <div className="grid min-w-0 flex-1 grid-cols-1 gap-2">
                <Link
                  dir={detectDirection(course.title)}
                  to={pathInCourse('/courses', course.id)}
                  className="stretched-link font-semibold max-sm:text-sm"
                >
                  {course.title}
                </Link>
                <CourseStanding course={course} />
              </div>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
