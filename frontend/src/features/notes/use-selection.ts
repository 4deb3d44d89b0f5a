import { useEffect, useState, type RefObject } from 'react';
import { listen } from '../../shared/lib/listen';
import { toQuote, type Quote } from './anchoring/quote';
import { toRanges, toSpan, type TextMap } from '../../shared/markdown/text-map';

/** Also outlasts a tap on the bar, which on a phone clears the selection before its click comes. */
const SETTLE_MS = 200;

export interface SelectedWords {
  quote: Quote;
  /** From the first of them to the last. */
  ranges: Range[];
}

export function readSelection(map: TextMap): SelectedWords | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const span = toSpan(map, selection.getRangeAt(0));
  return span && { quote: toQuote(map.text, span), ranges: toRanges(map, span) };
}

/** The words of the lesson that are selected, once the selection has come to rest. */
export function useSelection(map: TextMap, bar: RefObject<HTMLElement | null>) {
  const [words, setWords] = useState<SelectedWords | null>(null);

  useEffect(() => {
    let timer: number | undefined;
    let isDragging = false;

    function readSoon() {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        // With caret browsing, moving the focus to the bar takes the selection along.
        if (bar.current?.contains(document.activeElement)) return;
        setWords(isDragging ? null : readSelection(map));
      }, SETTLE_MS);
    }

    const stops = [
      listen(document, ['selectionchange'], readSoon),
      listen(document, ['pointerdown'], (event) => {
        const { pointerType, button, target } = event as PointerEvent;
        isDragging =
          pointerType === 'mouse' && button === 0 && !bar.current?.contains(target as Node);
      }),
      listen(document, ['pointerup', 'pointercancel'], () => {
        if (isDragging) readSoon();
        isDragging = false;
      }),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [map, bar]);

  return {
    words,
    dismiss: () => {
      setWords(null);
    },
  };
}
