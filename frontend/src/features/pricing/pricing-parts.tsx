import type { ReactNode } from 'react';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';

export function PricingSkeleton() {
  return (
    <Skeleton className="grid gap-6">
      <SkeletonBlock className="mx-auto h-24 w-full max-w-lg" />
      <SkeletonBlock className="h-130" />
    </Skeleton>
  );
}

export function PricingHeading({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="mb-2 text-center">
      <h1 className="text-3xl text-balance sm:text-4xl">{title}</h1>
      <p className="mt-3 text-muted sm:text-lg">{children}</p>
    </div>
  );
}
