import { Target } from 'lucide-react';
import { pathInCourse, useCourseId } from '../../../shared/course/current-course';
import { useAssessment } from '../../../shared/learning/queries';
import { plural } from '../../../shared/lib/format';
import { ButtonLink } from '../../../shared/ui/button';
import { EmptyPeriod } from '../empty-period';

export function NoAssessment() {
  const courseId = useCourseId();
  const count = useAssessment()?.questions.length;
  const size = count ? `It has ${plural(count, 'question')}. ` : '';

  return (
    <EmptyPeriod
      icon={Target}
      what="assessment"
      text={`${size}Your first result is the baseline, and later ones show your gain.`}
    >
      <ButtonLink to={pathInCourse('/skill-assessment', courseId)} variant="secondary">
        Take the assessment
      </ButtonLink>
    </EmptyPeriod>
  );
}
