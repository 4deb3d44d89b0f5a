import clsx from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';

interface ModalProps extends Omit<ComponentProps<'dialog'>, 'onClose'> {
  onClose: () => void;
}

/**
 * A modal that is open for as long as it is mounted. It is the browser's own, because libraries lock
 * scrolling with a style element, which the content security policy forbids.
 */
export function Modal({ onClose, className, ...rest }: ModalProps) {
  const element = useRef<HTMLDialogElement>(null);

  // Closing it while it is still in the page is what gives the focus back to its opener.
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first-focus], input, textarea')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      {...rest}
      ref={element}
      className={clsx(
        'mx-auto w-[calc(100%-1.5rem)] animate-arrive rounded-card border bg-surface text-ink shadow-raised backdrop:bg-scrim',
        className,
      )}
      onClose={({ currentTarget }) => {
        // The event comes late, by when strict mode has opened the dialog again.
        if (!currentTarget.open) onClose();
      }}
    />
  );
}

export function CloseButton({ onClick }: { onClick: () => void }) {
  return (
    <button
      type="button"
      aria-label="Close"
      className="grid size-10 shrink-0 place-items-center rounded-control text-muted hover:bg-sunken hover:text-ink"
      onClick={onClick}
    >
      <X className="size-5" />
    </button>
  );
}

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A question or a short form. A press outside it is ignored, so that nothing typed is lost. */
export function Dialog({ title, onClose, children }: Props) {
  const titleId = useId();

  return (
    <Modal aria-labelledby={titleId} className="my-auto max-w-lg p-5 sm:p-6" onClose={onClose}>
      <div className="-mt-2 -mr-2 mb-2 flex items-start justify-between gap-3">
        <h2 id={titleId} className="min-w-0 pt-1.5 text-lg">
          {title}
        </h2>
        <CloseButton onClick={onClose} />
      </div>
      {children}
    </Modal>
  );
}
