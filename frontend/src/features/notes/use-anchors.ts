import { useMemo } from 'react';
import { toRanges, type Span, type TextMap } from '../../shared/markdown/text-map';
import { findQuote, type Quote } from './anchoring/quote';
import type { Entry } from './draft';

export interface Anchor extends Span {
  ranges: Range[];
}

/** Searching an edited lesson is slow enough to be felt if it were repeated at each keystroke. */
function createFinder(text: string) {
  const found = new WeakMap<Quote, Span | null>();
  return (quote: Quote) => {
    if (!found.has(quote)) found.set(quote, findQuote(text, quote));
    return found.get(quote);
  };
}

/** Where each highlight is in the lesson, by its note's id. One whose words are gone is left out. */
export function useAnchors(map: TextMap | null, entries: Entry[]): Map<string, Anchor> {
  const text = map?.text ?? '';
  const find = useMemo(() => createFinder(text), [text]);

  return useMemo(() => {
    const anchors = new Map<string, Anchor>();
    for (const { note } of entries) {
      const span = note.highlight && find(note.highlight);
      if (map && span) anchors.set(note.id, { ...span, ranges: toRanges(map, span) });
    }
    return anchors;
  }, [map, find, entries]);
}
