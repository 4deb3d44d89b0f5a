import clsx from 'clsx';
import type { ReactNode } from 'react';

/** The shape of what is loading, drawn with `SkeletonBlock`s. */
export function Skeleton({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div role="status" className={clsx('animate-pulse', className)}>
      <span className="sr-only">Loading...</span>
      {children}
    </div>
  );
}

export function SkeletonBlock({ className }: { className: string }) {
  return <div className={clsx('rounded-card bg-line/70', className)} />;
}
