import { Link } from 'react-router-dom';
import { combineQueries } from '../../shared/api/combine-queries';
import { useCourse } from '../../shared/course/course';
import { usePathInCourse } from '../../shared/course/current-course';
import { ModuleRow } from '../../shared/learning/module-row';
import { MY_PATH, orderByPath } from '../../shared/learning/path';
import { usePath } from '../../shared/learning/queries';
import { Loaded } from '../../shared/ui/loaded';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';

const STEPS_SHOWN = 3;

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-64" />
  </Skeleton>
);

export function FirstSteps() {
  const load = combineQueries(useCourse(), usePath(), orderByPath);
  const toPath = usePathInCourse();
  const wholePath = (
    <Link to={toPath(MY_PATH)} className="text-link text-sm">
      See the whole path
    </Link>
  );

  return (
    <Panel title="Your Next Steps" aside={load.data?.length ? wholePath : null}>
      <Loaded load={load} what="your path" heading="h3" placeholder={placeholder}>
        {(remaining) =>
          remaining.length > 0 ? (
            <ol className="grid grid-cols-1 gap-3">
              {remaining.slice(0, STEPS_SHOWN).map((module) => (
                <ModuleRow key={module.id} module={module} />
              ))}
            </ol>
          ) : (
            <p className="text-muted">
              You have no modules left. Keep them fresh with the{' '}
              <Link to="/review" className="text-link">
                daily review
              </Link>
              .
            </p>
          )
        }
      </Loaded>
    </Panel>
  );
}
