import { useEffect, useRef } from 'react';

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Marks what is being read, and keeps it in view unless the learner has scrolled elsewhere. */
export function useReadingMark(element: Element | undefined) {
  const previous = useRef<Element>(undefined);

  useEffect(() => {
    const isFollowing = !previous.current || isOnScreen(previous.current);
    previous.current = element;
    if (!element) return undefined;

    element.setAttribute('data-reading', '');
    // The page must not move under someone who is answering a question or selecting words.
    const isBusy = document.activeElement?.matches('input, textarea') ?? false;
    if (isFollowing && !isBusy && getSelection()?.type !== 'Range') {
      element.scrollIntoView({ block: 'nearest' });
    }
    return () => {
      element.removeAttribute('data-reading');
    };
  }, [element]);
}
