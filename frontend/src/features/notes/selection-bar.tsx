import { Highlighter, MessageSquarePlus } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { ignoreDoubleClick } from '../../shared/lib/ignore-double-click';
import { listen } from '../../shared/lib/listen';
import { Button } from '../../shared/ui/button';
import type { Quote } from './anchoring/quote';
import type { TextMap } from '../../shared/markdown/text-map';
import { MAX_QUOTE_LENGTH } from './draft';
import { placeBar } from './place-bar';
import { readSelection, useSelection } from './use-selection';

interface Props {
  map: TextMap;
  onHighlight: (quote: Quote) => void;
  onAddNote: (quote: Quote) => void;
}

export function SelectionBar({ map, onHighlight, onAddNote }: Props) {
  const bar = useRef<HTMLDivElement>(null);
  const { words, dismiss } = useSelection(map, bar);
  const isTooLong = words !== null && words.quote.exact.length > MAX_QUOTE_LENGTH;

  useLayoutEffect(() => {
    if (!words) return undefined;
    const place = () => {
      if (bar.current) placeBar(bar.current, words.ranges);
    };
    place();
    return listen(window, ['scroll', 'resize'], place);
  }, [words]);

  /** Reading goes on from the end of the words, also for a keyboard. */
  function leave() {
    const last = words?.ranges.at(-1);
    bar.current?.closest('article')?.focus({ preventScroll: true });
    if (last) getSelection()?.collapse(last.endContainer, last.endOffset);
    dismiss();
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!bar.current) return;
    if (event.key === 'Escape') leave();
    const first = bar.current.querySelector('button');
    const isOutside = !bar.current.contains(document.activeElement);
    if (event.key === 'Tab' && !event.shiftKey && first && isOutside) {
      event.preventDefault();
      first.focus({ preventScroll: true });
    }
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      onKeyDown(event);
    };
    document.addEventListener('keydown', listener);
    return () => {
      document.removeEventListener('keydown', listener);
    };
  }, []);

  const choose = (action: (quote: Quote) => void) => () => {
    // The selection may have grown since the bar was last told.
    const chosen = readSelection(map) ?? words;
    ignoreDoubleClick();
    leave();
    if (chosen) action(chosen.quote);
  };

  return (
    <>
      <p aria-live="polite" className="sr-only select-none">
        {words && !isTooLong && 'Press Tab to highlight the selection or add a note.'}
      </p>
      {words && (
        <div
          ref={bar}
          role="group"
          aria-label="Selected words"
          className="fixed top-0 left-0 z-40 flex w-max rounded-control border border-line-strong bg-surface p-1 shadow-raised select-none print:hidden"
          onMouseDown={(event) => {
            // A press would otherwise clear the selection.
            event.preventDefault();
          }}
          onBlur={({ currentTarget, relatedTarget }) => {
            if (!currentTarget.contains(relatedTarget)) dismiss();
          }}
        >
          {isTooLong ? (
            <p role="status" className="px-3 py-2 text-sm text-muted">
              Select fewer words to highlight them.
            </p>
          ) : (
            <>
              <Button variant="ghost" onClick={choose(onHighlight)}>
                <Highlighter /> Highlight
              </Button>
              <Button variant="ghost" onClick={choose(onAddNote)}>
                <MessageSquarePlus /> Add note
              </Button>
            </>
          )}
        </div>
      )}
    </>
  );
}
