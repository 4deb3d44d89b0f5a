import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { useSyncExternalStore } from 'react';
import { dismissToast, toasts } from './toasts';
import { useHeightVariable } from './use-height-variable';

const DURATION_MS = 5000;
const DURATION_WITH_QUEUE_MS = 2000;

const ICONS = {
  success: <CircleCheck className="size-5 shrink-0 text-success" />,
  info: <Info className="size-5 shrink-0 text-brand-ink" />,
  destructive: <CircleAlert className="size-5 shrink-0 text-danger" />,
};

/** On a narrow screen a toast is one more row of the bottom bar, and the frame makes room for it. */
export function Toaster() {
  const [toast, waiting] = useSyncExternalStore(toasts.subscribe, toasts.get);
  const viewport = useHeightVariable('--toast-height');

  return (
    // Keyed, because a provider whose toast is closed under the pointer stays paused for the next.
    <Toast.Provider key={toast?.id} swipeDirection="right" swipeThreshold={50}>
      {toast && (
        <Toast.Root
          type={toast.tone === 'destructive' ? 'foreground' : 'background'}
          duration={waiting ? DURATION_WITH_QUEUE_MS : DURATION_MS}
          onOpenChange={() => {
            dismissToast(toast.id);
          }}
          className="flex gap-3 border-t bg-surface px-4 py-3 md:animate-arrive md:rounded-card md:border md:p-4 md:shadow-raised data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)"
        >
          {ICONS[toast.tone ?? 'success']}
          <div className="min-w-0 flex-1 text-sm">
            <Toast.Title className="font-semibold">{toast.title}</Toast.Title>
            {toast.description && (
              <Toast.Description className="mt-0.5 text-muted">
                {toast.description}
              </Toast.Description>
            )}
          </div>
          <Toast.Close
            aria-label="Dismiss"
            className="-m-1.5 grid size-8 shrink-0 place-items-center rounded-control text-muted hover:bg-sunken"
          >
            <X className="size-4" />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        ref={viewport}
        className="fixed inset-x-0 bottom-(--bottom-bar-height) z-20 md:left-auto md:z-50 md:w-96 md:right-6 md:bottom-22 lg:corner-taken:right-106 lg:corner-taken:bottom-6"
      />
    </Toast.Provider>
  );
}
