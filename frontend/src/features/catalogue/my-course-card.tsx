import type { MyCourse } from '@academy/api-types';
import { ArrowRight, Award } from 'lucide-react';
import { useId } from 'react';
import { Link } from 'react-router-dom';
import { CourseStanding } from '../../shared/catalogue/course-standing';
import { salesPath } from '../../shared/catalogue/paths';
import { CourseArtwork } from '../../shared/course/artwork';
import { pathInCourse } from '../../shared/course/current-course';
import { detectDirection, isolated } from '../../shared/lib/direction';
import { modulePath } from '../../shared/lib/paths';
import { Badge } from '../../shared/ui/badge';
import { ButtonLink } from '../../shared/ui/button';
import { CARD } from './card-grid';

function findNextStep({ id, slug, hasAccess, lastStudiedAt, nextModule }: MyCourse) {
  if (nextModule)
    return { to: modulePath(nextModule.id), label: lastStudiedAt ? 'Continue' : 'Start' };
  if (!hasAccess) return { to: salesPath(slug), label: 'See the full course' };
  return { to: pathInCourse('/courses', id), label: 'Open' };
}

function describeState({ status, hasAccess, moduleCount, completedCount }: MyCourse) {
  if (status === 'draft') return 'Draft';
  if (!hasAccess) return 'Preview';
  return moduleCount > 0 && completedCount === moduleCount ? 'Completed' : null;
}

/** `isFirst` marks the one whose button stands out from the rest. */
export function MyCourseCard({ course, isFirst }: { course: MyCourse; isFirst: boolean }) {
  const titleId = useId();
  const step = findNextStep(course);
  const state = describeState(course);

  return (
    <article aria-labelledby={titleId} className={CARD}>
      <CourseArtwork course={course} className="max-sm:aspect-5/2" />
      {state && (
        <p className="absolute top-3 right-3 flex">
          <Badge tone={state === 'Completed' ? 'success' : 'neutral'}>{state}</Badge>
        </p>
      )}
      <div className="flex flex-1 flex-col gap-3 p-5">
        <h2 id={titleId} dir={detectDirection(course.title)} className="text-lg/snug">
          <Link to={pathInCourse('/courses', course.id)} className="stretched-link rounded-xs">
            {course.title}
          </Link>
        </h2>
        <p className="flex-1 text-sm text-muted">
          {course.nextModule && `Next: ${isolated(course.nextModule.title)}`}
        </p>
        <CourseStanding course={course} />
        <div className="relative mt-1 flex flex-wrap gap-3 *:grow">
          <ButtonLink
            to={step.to}
            aria-describedby={titleId}
            variant={isFirst ? 'primary' : 'secondary'}
          >
            {step.label} <ArrowRight />
          </ButtonLink>
          {course.certificateId && (
            <ButtonLink
              to={pathInCourse('/certificate', course.id)}
              aria-describedby={titleId}
              variant="secondary"
            >
              <Award /> Certificate
            </ButtonLink>
          )}
        </div>
      </div>
    </article>
  );
}
