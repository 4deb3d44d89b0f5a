import { BookOpen } from 'lucide-react';
import { ButtonLink } from '../../../shared/ui/button';
import { EmptyPeriod } from '../empty-period';

export function NoStudy() {
  return (
    <EmptyPeriod icon={BookOpen} what="study" text="Open a module, and your time in it shows here.">
      <ButtonLink to="/courses">Go to the course</ButtonLink>
    </EmptyPeriod>
  );
}
