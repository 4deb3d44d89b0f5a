import { BookOpen } from 'lucide-react';
import { ButtonLink } from '../../../shared/ui/button';
import { NothingYet } from '../empty-period';

export function NoStudy() {
  return (
    <NothingYet icon={BookOpen} what="study" text="Open a module, and your time in it shows here.">
      <ButtonLink to="/courses">Go to the course</ButtonLink>
    </NothingYet>
  );
}
