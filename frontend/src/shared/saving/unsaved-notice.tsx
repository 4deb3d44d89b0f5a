import { CloudOff } from 'lucide-react';
import { plural } from '../lib/format';
import { useSaveQueue, useUnsaved } from './saving-provider';

export function UnsavedNotice() {
  const queue = useSaveQueue();
  const { changes, stalled } = useUnsaved();

  return (
    <div role="status" aria-label="Saving">
      {stalled && (
        <div className="border-t bg-warning-soft text-sm text-warning">
          <p className="page-width flex items-center gap-2.5 py-2">
            <CloudOff className="size-4 shrink-0" />
            <span className="flex-1">
              <strong className="font-semibold">{plural(changes.length, 'unsaved change')}.</strong>{' '}
              We will save your work when the connection returns.
            </span>
            <button
              type="button"
              className="min-h-6 shrink-0 font-semibold underline underline-offset-3"
              onClick={() => void queue.flush()}
            >
              Try now
            </button>
          </p>
        </div>
      )}
    </div>
  );
}
