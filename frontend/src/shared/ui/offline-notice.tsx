import { WifiOff } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { listen } from '../lib/listen';

const watch = (onChange: () => void) => listen(window, ['online', 'offline'], onChange);

/** A row of any screen's header. */
export function OfflineNotice() {
  const isOnline = useSyncExternalStore(watch, () => navigator.onLine);

  return (
    <div aria-live="polite">
      {!isOnline && (
        <p className="flex items-center justify-center gap-1.5 bg-ink px-3 py-1 text-xs font-semibold text-canvas">
          <WifiOff className="size-3.5 shrink-0" />
          You are offline
        </p>
      )}
    </div>
  );
}
