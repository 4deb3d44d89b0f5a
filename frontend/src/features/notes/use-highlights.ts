import { useEffect, useEffectEvent, useMemo } from 'react';
import { listen } from '../../shared/lib/listen';
import { usePaintedRanges } from '../../shared/markdown/use-painted-ranges';
import type { Anchor } from './use-anchors';

const isAt = ({ ranges }: Anchor, { clientX: x, clientY: y }: MouseEvent) =>
  ranges
    .flatMap((range) => [...range.getClientRects()])
    .some(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);

/** Paints the highlights, and hears taps on them. */
export function useHighlights(
  container: HTMLElement,
  anchors: Map<string, Anchor>,
  onTap: (id: string) => void,
) {
  const ranges = useMemo(() => [...anchors.values()].flatMap((each) => each.ranges), [anchors]);
  usePaintedRanges('note', ranges);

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
