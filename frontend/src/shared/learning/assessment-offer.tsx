import { pathInCourse, useCourseId } from '../course/current-course';
import { plural } from '../lib/format';
import { useSite } from '../site/queries';
import { ButtonLink } from '../ui/button';
import { useAssessment } from './queries';

/** Shown only to a learner who is known not to have taken the assessment. */
export function AssessmentOffer() {
  const courseId = useCourseId();
  const assessment = useAssessment();
  // No result changes the path through a course that is taken in order.
  const isSequential = useSite().data?.course?.sequential;
  if (assessment?.latest !== null || isSequential) return null;

  return (
    <div className="flex justify-between gap-x-6 gap-y-3 rounded-xl bg-brand-soft p-4 max-sm:flex-col sm:items-center">
      <p className="text-sm text-muted">
        <span className="block text-base font-semibold text-ink">Make this path your own</span>
        Answer {plural(assessment.questions.length, 'question')}, and the modules that you have most
        to gain from move up.
      </p>
      <ButtonLink
        to={pathInCourse('/skill-assessment', courseId)}
        variant="secondary"
        className="shrink-0"
      >
        Find my starting point
      </ButtonLink>
    </div>
  );
}
