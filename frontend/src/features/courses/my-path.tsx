import { Trophy } from 'lucide-react';
import { isFinished } from '../../shared/certificate/use-own-certificate';
import type { CourseModule } from '../../shared/course/course';
import { AssessmentOffer } from '../../shared/learning/assessment-offer';
import { orderByPath, pickNextModule, type PathModule } from '../../shared/learning/path';
import { usePath } from '../../shared/learning/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { gridPlaceholder, ModuleGrid } from './module-grid';

export function MyPath({ modules }: { modules: CourseModule[] }) {
  const load = usePath();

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
          <p className="text-sm text-muted">
            The modules that you have left, ordered by your goals, your assessment and the questions
            that you missed.
          </p>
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
