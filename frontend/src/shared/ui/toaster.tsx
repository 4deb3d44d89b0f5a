import { useCallback, useEffect, useRef, useSyncExternalStore } from 'react';
import { listen } from '../lib/listen';
import { Toast } from './toast';
import { dismissToast, toasts } from './toasts';
import { useHeightVariable } from './use-height-variable';

const DURATION_MS = 5000;
const DURATION_WITH_QUEUE_MS = 2000;

/** On a narrow screen a toast is one more row of the bottom bar, and the frame makes room for it. */
export function Toaster() {
  const [toast, waiting] = useSyncExternalStore(toasts.subscribe, toasts.get);
  const viewport = useHeightVariable('--toast-height');
  const region = useRef<HTMLElement>(null);
  const id = toast?.id;

  const close = useCallback(() => {
    if (id === undefined) return;
    // The focus would otherwise fall back to the top of the page.
    if (region.current?.contains(document.activeElement)) region.current.focus();
    dismissToast(id);
  }, [id]);

  useEffect(
    () =>
      listen(document, ['keydown'], (event) => {
        const { key } = event as KeyboardEvent;
        if (key === 'F8') region.current?.querySelector('button')?.focus();
        if (key === 'Escape') close();
      }),
    [close],
  );

  const isUrgent = toast?.tone === 'destructive';
  const shown = toast && (
    <Toast
      key={toast.id}
      message={toast}
      duration={waiting ? DURATION_WITH_QUEUE_MS : DURATION_MS}
      onClose={close}
    />
  );

  return (
    <section ref={region} aria-label="Notifications (F8)" tabIndex={-1}>
      <div
        ref={viewport}
        className="fixed inset-x-0 bottom-(--bottom-bar-height) z-20 md:left-auto md:z-50 md:w-96 md:right-6 md:bottom-22 lg:corner-taken:right-106 lg:corner-taken:bottom-6"
      >
        {/* A screen reader announces only what is added to a live region that was already there. */}
        <div aria-live="polite">{shown && !isUrgent && <ol>{shown}</ol>}</div>
        <div aria-live="assertive">{isUrgent && <ol>{shown}</ol>}</div>
      </div>
    </section>
  );
}
