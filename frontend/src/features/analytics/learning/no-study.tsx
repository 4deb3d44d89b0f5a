import { BookOpen } from 'lucide-react';
import { usePathInCourse } from '../../../shared/course/current-course';
import { ButtonLink } from '../../../shared/ui/button';
import { EmptyPeriod } from '../empty-period';

export function NoStudy() {
  const inCourse = usePathInCourse();

  return (
    <EmptyPeriod icon={BookOpen} what="study" text="Open a module, and your time in it shows here.">
      <ButtonLink to={inCourse('/courses')}>Go to the course</ButtonLink>
    </EmptyPeriod>
  );
}
