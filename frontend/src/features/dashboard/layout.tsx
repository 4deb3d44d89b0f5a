import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';

export const STACK = 'grid grid-cols-1 gap-6';
export const PANELS = 'grid grid-cols-1 gap-6 md:grid-cols-2';

export const placeholder = (
  <Skeleton className={STACK}>
    <SkeletonBlock className="h-20" />
    <SkeletonBlock className="h-72" />
    <div className={PANELS}>
      <SkeletonBlock className="h-64" />
      <SkeletonBlock className="h-64" />
    </div>
  </Skeleton>
);
