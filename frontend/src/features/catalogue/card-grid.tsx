import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';

export const CARD_GRID = 'grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3';

export const CARD =
  'card relative flex flex-col overflow-hidden transition-shadow hover:shadow-raised';

export const gridPlaceholder = (
  <Skeleton className={CARD_GRID}>
    <SkeletonBlock className="h-96" />
    <SkeletonBlock className="h-96" />
    <SkeletonBlock className="h-96" />
  </Skeleton>
);
