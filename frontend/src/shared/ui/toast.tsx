import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { listen } from '../lib/listen';
import type { ToastMessage } from './toasts';
import { useSwipeRight } from './use-swipe-right';

const ICONS = {
  success: <CircleCheck className="size-5 shrink-0 text-success" />,
  info: <Info className="size-5 shrink-0 text-brand-ink" />,
  destructive: <CircleAlert className="size-5 shrink-0 text-danger" />,
};

interface Props {
  message: ToastMessage;
  /** In milliseconds. */
  duration: number;
  onClose: () => void;
}

/** It stays while it is pointed at or has the focus, and while the reader is in another window. */
export function Toast({ message, duration, onClose }: Props) {
  const [isPointedAt, setPointedAt] = useState(false);
  const [hasFocus, setFocus] = useState(false);
  const [isAway, setAway] = useState(false);
  const isPaused = isPointedAt || hasFocus || isAway;
  const swipe = useSwipeRight(onClose);

  useEffect(
    () =>
      listen(window, ['blur', 'focus'], ({ type }) => {
        setAway(type === 'blur');
      }),
    [],
  );

  useEffect(() => {
    if (isPaused) return undefined;
    const timer = setTimeout(onClose, duration);
    return () => {
      clearTimeout(timer);
    };
  }, [isPaused, duration, onClose]);

  return (
    <li
      {...swipe}
      className="flex touch-none gap-3 border-t bg-surface px-4 py-3 select-none md:animate-arrive md:rounded-card md:border md:p-4 md:shadow-raised"
      // Not on entering, or a toast that appears under a resting pointer would stay for good.
      onPointerMoveCapture={() => {
        setPointedAt(true);
      }}
      onPointerLeave={() => {
        setPointedAt(false);
      }}
      onFocus={() => {
        setFocus(true);
      }}
      onBlur={() => {
        setFocus(false);
      }}
    >
      {ICONS[message.tone ?? 'success']}
      <div className="min-w-0 flex-1 text-sm">
        <div className="font-semibold">{message.title}</div>
        {message.description && <div className="mt-0.5 text-muted">{message.description}</div>}
      </div>
      <button
        type="button"
        aria-label="Dismiss"
        className="-m-1.5 grid size-8 shrink-0 place-items-center rounded-control text-muted hover:bg-sunken"
        onClick={onClose}
      >
        <X className="size-4" />
      </button>
    </li>
  );
}
