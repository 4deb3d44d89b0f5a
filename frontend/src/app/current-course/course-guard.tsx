import { Fragment, type ReactNode } from 'react';
import { CourseSwitcher } from '../../shared/catalogue/course-switcher';
import { NoCourseYet } from '../../shared/catalogue/no-course-yet';
import { useCurrentCourse } from '../../shared/course/current-course';
import { isAboutCourse, type FeatureRoute } from '../../shared/feature-definition';
import { Loaded } from '../../shared/ui/loaded';
import { loadingScreen } from '../layouts/frame';
import { NotFoundPage } from '../not-found-page';

/** Shows its children once the screen's course is known to exist. */
export function CourseFound({ children }: { children: ReactNode }) {
  const { lookup } = useCurrentCourse();

  return (
    <Loaded load={lookup} what="this course" heading="h1" placeholder={loadingScreen}>
      {(outcome) =>
        ({ found: children, missing: <NotFoundPage />, none: <NoCourseYet /> })[outcome]
      }
    </Loaded>
  );
}

/** Shows a route that is about a course only for a course that exists, and has what the route needs. */
export function CourseGuard({ route }: { route: FeatureRoute }) {
  const { id, lookup, extras, hasSeveral } = useCurrentCourse();
  const { path, access, extra, element } = route;
  if (!isAboutCourse(route)) return element;

  const withoutExtra = extras ? <NotFoundPage /> : loadingScreen;
  if (extra && lookup.data === 'none') return <NotFoundPage />;

  return (
    <CourseFound>
      {hasSeveral && access === 'signed-in' && (
        <div className="page-width -mb-4 pt-3 sm:-mb-6 sm:pt-4 print:hidden">
          {/* A record of one course is not in another, so its list is shown instead. */}
          <CourseSwitcher path={path.replace(/\/:.*/, '')} extra={extra} />
        </div>
      )}
      {/* What was typed or chosen for one course must not turn up in the next. */}
      <Fragment key={id}>{extra && !extras?.[extra] ? withoutExtra : element}</Fragment>
    </CourseFound>
  );
}
