import { lazy, Suspense } from 'react';
import { hasWorkers } from './register-worker';

// The list of modules must outlast a connection that drops before this has arrived.
const DownloadControl = lazy(() =>
  import('./download-control').catch(() => ({ default: () => null })),
);

/** Keeps the control's room while it loads. */
export function DownloadSlot() {
  if (!hasWorkers() || !('locks' in navigator)) return null;

  return (
    <div className="min-h-9">
      <Suspense>
        <DownloadControl />
      </Suspense>
    </div>
  );
}
