import type { CourseOutline } from '@academy/api-types';
import { Trophy } from 'lucide-react';
import { isFinished } from '../../shared/certificate/use-own-certificate';
import type { CourseModule } from '../../shared/course/course';
import { AssessmentOffer } from '../../shared/learning/assessment-offer';
import { orderByPath, pickNextModule, type PathModule } from '../../shared/learning/path';
import { usePath } from '../../shared/learning/queries';
import { useSite } from '../../shared/site/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { gridPlaceholder, ModuleGrid } from './module-grid';

/** It names only what this course has. */
function describeOrder(course: CourseOutline | null | undefined): string {
  if (!course || course.sequential) return 'The modules that you have left.';
  const { onboarding, assessment } = course.extras;
  const own = [onboarding && 'your goals', assessment && 'your assessment']
    .filter(Boolean)
    .join(', ');
  return `The modules that you have left, ordered by ${own && `${own} and `}the questions that you missed.`;
}

export function MyPath({ modules }: { modules: CourseModule[] }) {
  const load = usePath();
  const course = useSite().data?.course;

  if (isFinished(modules)) {
    return (
      <Message
        icon={Trophy}
        tone="success"
        title="You have reached the end of your path"
        text="You have completed every module that is listed. You can read any of them again under Course order."
      >
        <ButtonLink to="/certificate">View Certificate</ButtonLink>
      </Message>
    );
  }

  return (
    <Loaded load={load} what="your path" placeholder={gridPlaceholder}>
      {(path) => (
        <div className="grid grid-cols-1 gap-6">
          <p className="text-sm text-muted">{describeOrder(course)}</p>
          <AssessmentOffer />
          <Path modules={orderByPath(modules, path)} />
        </div>
      )}
    </Loaded>
  );
}

function Path({ modules }: { modules: PathModule[] }) {
  return <ModuleGrid modules={modules} next={pickNextModule(modules)} />;
}
