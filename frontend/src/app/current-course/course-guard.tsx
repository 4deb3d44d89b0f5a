import { Fragment } from 'react';
import { NoCourseYet } from '../../shared/catalogue/no-course-yet';
import { useCurrentCourse } from '../../shared/course/current-course';
import { isAboutCourse, type FeatureRoute } from '../../shared/feature-definition';
import { Loaded } from '../../shared/ui/loaded';
import { loadingScreen } from '../layouts/frame';
import { NotFoundPage } from '../not-found-page';

/** Shows a route that is about a course only once that course is known to exist, and to have it. */
export function CourseGuard({ route }: { route: FeatureRoute }) {
  const { id, lookup, extras } = useCurrentCourse();
  if (!isAboutCourse(route)) return route.element;

  return (
    <Loaded load={lookup} what="this course" heading="h1" placeholder={loadingScreen}>
      {(outcome) => {
        if (outcome === 'missing') return <NotFoundPage />;
        if (outcome === 'none') return route.extra ? <NotFoundPage /> : <NoCourseYet />;
        if (route.extra && !extras?.[route.extra]) return extras ? <NotFoundPage /> : loadingScreen;
        // What was typed or chosen for one course must not turn up in the next.
        return <Fragment key={id}>{route.element}</Fragment>;
      }}
    </Loaded>
  );
}
