import { useEffect } from 'react';

/** `lesson.css` colours each of these. A learner's own highlight is painted over a passage. */
const PRIORITIES = { passage: 0, note: 1 };

/** Has the browser paint parts of a lesson, which leaves React's nodes alone. */
export function usePaintedRanges(name: keyof typeof PRIORITIES, ranges: Range[]) {
  useEffect(() => {
    if (typeof Highlight === 'undefined') return undefined;
    const highlight = new Highlight(...ranges);
    highlight.priority = PRIORITIES[name];
    CSS.highlights.set(name, highlight);
    return () => {
      CSS.highlights.delete(name);
    };
  }, [name, ranges]);
}
