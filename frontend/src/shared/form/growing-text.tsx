import clsx from 'clsx';
import { type ComponentProps, useLayoutEffect, useRef } from 'react';

/** A text box that is as tall as its text. */
export function GrowingText({ className, ...area }: ComponentProps<'textarea'>) {
  const element = useRef<HTMLTextAreaElement>(null);

  // For browsers that lack `field-sizing`. It only grows, since shrinking first would move the page.
  useLayoutEffect(() => {
    const box = element.current;
    if (box && box.scrollHeight > box.clientHeight)
      box.style.minHeight = `${box.scrollHeight + 2}px`;
  }, [area.value]);

  return (
    <textarea
      dir="auto"
      rows={1}
      {...area}
      ref={element}
      className={clsx(className, 'block field-sizing-content h-auto! min-h-11 resize-none py-2')}
    />
  );
}
