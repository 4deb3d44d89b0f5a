import { useEffect, useEffectEvent } from 'react';
import { listen } from '../../shared/lib/listen';
import type { Anchor } from './use-anchors';

/** `lesson.css` colours the highlight of this name. */
const NAME = 'note';

const isAt = ({ ranges }: Anchor, { clientX: x, clientY: y }: MouseEvent) =>
  ranges
    .flatMap((range) => [...range.getClientRects()])
    .some(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);

/** Has the browser paint the highlights, which leaves React's nodes alone, and hears taps on them. */
export function useHighlights(
  container: HTMLElement,
  anchors: Map<string, Anchor>,
  onTap: (id: string) => void,
) {
  useEffect(() => {
    if (typeof Highlight === 'undefined') return undefined;
    CSS.highlights.set(
      NAME,
      new Highlight(...[...anchors.values()].flatMap(({ ranges }) => ranges)),
    );
    return () => {
      CSS.highlights.delete(NAME);
    };
  }, [anchors]);

  const onClick = useEffectEvent((event: MouseEvent) => {
    const isControl = event.target instanceof Element && event.target.closest('a, button, summary');
    if (typeof Highlight === 'undefined' || isControl || !getSelection()?.isCollapsed) return;

    // The shortest, or one that lies within another could never be opened.
    const [tapped] = [...anchors]
      .filter(([, anchor]) => isAt(anchor, event))
      .sort(([, a], [, b]) => a.end - a.start - (b.end - b.start));
    if (tapped) onTap(tapped[0]);
  });

  useEffect(
    () =>
      listen(container, ['click'], (event) => {
        onClick(event as MouseEvent);
      }),
    [container],
  );
}
