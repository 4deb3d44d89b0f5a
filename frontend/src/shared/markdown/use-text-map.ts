import { useEffect, useState } from 'react';
import { findLesson } from './lesson-dom';
import { mapText, type TextMap } from './text-map';

function isInAside({ target }: MutationRecord): boolean {
  const element = target instanceof Element ? target : target.parentElement;
  return Boolean(element?.closest('[data-aside]'));
}

/** Follows the lesson as it loads, as its formulas are typeset and as it is edited. */
export function useTextMap(container: HTMLElement): TextMap | null {
  const [map, setMap] = useState<TextMap | null>(null);

  useEffect(() => {
    function read() {
      const lesson = findLesson(container);
      setMap(lesson && mapText(lesson));
    }
    const observer = new MutationObserver((changes) => {
      if (!changes.every(isInAside)) read();
    });
    observer.observe(container, { subtree: true, childList: true, characterData: true });
    read();
    return () => {
      observer.disconnect();
    };
  }, [container]);

  return map;
}
