import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';

export const MODULE_COLUMNS =
  'grid grid-cols-1 items-start gap-6 lg:grid-cols-[18.5rem_minmax(0,1fr)] lg:gap-8';

export function ModuleSkeleton() {
  return (
    <Skeleton className="page-width py-6 sm:py-8">
      <SkeletonBlock className="h-5 w-32" />
      <SkeletonBlock className="mt-4 h-9 max-w-lg" />
      <SkeletonBlock className="mt-3 mb-8 h-5 w-64" />
      <div className={MODULE_COLUMNS}>
        <SkeletonBlock className="h-14 lg:h-96" />
        <SkeletonBlock className="h-160" />
      </div>
    </Skeleton>
  );
}
