import type { PathModule } from '../../shared/learning/path';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { ModuleCard } from './module-card';

const GRID = 'grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3';

export const gridPlaceholder = (
  <Skeleton className={GRID}>
    <SkeletonBlock className="h-112" />
    <SkeletonBlock className="h-112" />
    <SkeletonBlock className="h-112" />
  </Skeleton>
);

interface Props {
  modules: PathModule[];
  /** The one to take now. */
  next: PathModule | undefined;
  heading?: 'h2' | 'h3';
}

export function ModuleGrid({ modules, next, heading }: Props) {
  return (
    <div className={GRID}>
      {modules.map((module) => (
        <ModuleCard key={module.id} module={module} isNext={module === next} heading={heading} />
      ))}
    </div>
  );
}
