import { Target } from 'lucide-react';
import { ButtonLink } from '../../../shared/ui/button';
import { EmptyPeriod } from '../empty-period';

export function NoAssessment() {
  return (
    <EmptyPeriod
      icon={Target}
      what="assessment"
      text="It has 10 questions. Your first result is the baseline, and later ones show your gain."
    >
      <ButtonLink to="/skill-assessment" variant="secondary">
        Take the assessment
      </ButtonLink>
    </EmptyPeriod>
  );
}
