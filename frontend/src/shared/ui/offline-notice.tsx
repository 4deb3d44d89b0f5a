import { WifiOff } from 'lucide-react';
import { useIsOnline } from '../lib/use-is-online';

/** A row of any screen's header. */
export function OfflineNotice() {
  const isOnline = useIsOnline();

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
