import { lazy, Suspense, type ComponentType } from 'react';
import { Skeleton, SkeletonBlock } from '../../../shared/ui/skeleton';
import { COLUMNS } from './layout';

const placeholder = (
  <Skeleton className="page-width py-8 sm:py-10">
    <SkeletonBlock className="mt-10 mb-8 h-16 max-w-md" />
    <div className={COLUMNS}>
      <SkeletonBlock className="h-112" />
      <SkeletonBlock className="h-72" />
    </div>
  </Skeleton>
);

/** A page that is fetched when first shown, with its own placeholder. */
export function lazyPage(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const Page = lazy(load);
  return function LazyPage() {
    return (
      <Suspense fallback={placeholder}>
        <Page />
      </Suspense>
    );
  };
}
