import type { PathStep } from '@academy/api-types';
import { Trophy } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { Loadable } from '../../shared/api/combine-queries';
import { usePathInCourse } from '../../shared/course/current-course';
import { AssessmentOffer } from '../../shared/learning/assessment-offer';
import { ModuleRow } from '../../shared/learning/module-row';
import { MY_PATH, type PathModule } from '../../shared/learning/path';
import { useSite } from '../../shared/site/queries';
import { IconTile } from '../../shared/ui/icon-tile';
import { Notice } from '../../shared/ui/notice';
import { Panel } from '../../shared/ui/panel';

const MODULES_SHOWN = 2;

interface Props {
  remaining: PathModule[];
  path: Loadable<PathStep[]>;
}

export function ContinueLearning({ remaining, path }: Props) {
  const active = remaining.slice(0, MODULES_SHOWN);
  const inCourse = usePathInCourse();
  const isSequential = useSite().data?.course?.sequential;
  const links = (
    <p className="flex gap-4 text-sm *:py-0.5">
      {active.length > 0 && !isSequential && (
        <Link to={inCourse(MY_PATH)} className="text-link">
          My path
        </Link>
      )}
      <Link to={inCourse('/courses')} className="text-link">
        All modules
      </Link>
    </p>
  );

  return (
    <Panel title="Continue Learning" aside={links}>
      <div className="grid grid-cols-1 gap-4">
        {active.length > 0 && !path.data && (
          <Notice tone="warning">
            We could not load your personal path, so these are in course order.{' '}
            <button type="button" className="text-link" onClick={() => void path.refetch()}>
              Try again
            </button>
          </Notice>
        )}
        {active.length > 0 ? (
          <ul className="grid grid-cols-1 gap-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none md:gap-4">
            {active.map((module) => (
              <ModuleRow key={module.id} module={module} />
            ))}
          </ul>
        ) : (
          <p className="flex items-center gap-4 text-muted">
            <IconTile icon={Trophy} tone="success" />
            No active modules. Great job on completing your learning!
          </p>
        )}
        {active.length > 0 && <AssessmentOffer />}
      </div>
    </Panel>
  );
}
