import type { MAX_QUESTION_LENGTH } from '@academy/contracts';
import { ArrowUp, Square } from 'lucide-react';
import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import { Button } from '../../../shared/ui/button';
import type { Conversation } from '../conversation/use-conversation';

const MAX_LENGTH: typeof MAX_QUESTION_LENGTH = 2000;
const COUNTED_FROM = 1800;

/** Safari ends a composition before its Enter arrives, and marks that key only with this code. */
const isComposing = ({ nativeEvent }: KeyboardEvent) =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else tells.
  nativeEvent.isComposing || nativeEvent.keyCode === 229;

interface Props {
  ref: RefObject<HTMLTextAreaElement | null>;
  conversation: Conversation;
  takeFocus: () => void;
}

export function Composer({ ref, conversation, takeFocus }: Props) {
  const { draft, isPending, ask, stop } = conversation;
  const [text, setText] = useState(draft.get);
  const canSend = text.trim() !== '' && !isPending;
  const countId = useId();

  // `useSyncExternalStore` subscribes after the box has the focus, and would drop the first keys.
  useLayoutEffect(
    () =>
      draft.subscribe(() => {
        setText(draft.get());
      }),
    [draft],
  );

  // Not a layout effect, which would run before the modal around it is open and can be measured.
  useEffect(() => {
    const input = ref.current;
    input?.style.removeProperty('height');
    if (text) input?.style.setProperty('height', `${input.scrollHeight}px`);
  }, [ref, text, isPending]);

  useLayoutEffect(() => {
    ref.current?.setSelectionRange(MAX_LENGTH, MAX_LENGTH);
  }, [ref]);

  function send() {
    if (!canSend) return;
    // The limit may have cut a pasted emoji in half, which the server would refuse.
    ask(text.trim().toWellFormed());
    draft.set('');
  }

  return (
    <form
      className="border-t p-2.5"
      onSubmit={(event) => {
        event.preventDefault();
        send();
        takeFocus();
      }}
    >
      <div className="flex items-end gap-2">
        <textarea
          dir="auto"
          ref={ref}
          aria-label="Your question"
          aria-describedby={countId}
          placeholder="Ask your mentor..."
          rows={1}
          maxLength={MAX_LENGTH}
          enterKeyHint="send"
          value={text}
          className="max-h-[120px] min-w-0 flex-1 resize-none rounded-control px-3 py-2.5 text-base/6 inset-ring inset-ring-line-strong -outline-offset-1 placeholder:text-muted forced-colors:border"
          onChange={({ target }) => {
            draft.set(target.value);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
            event.preventDefault();
            send();
          }}
        />
        {isPending && <StopButton onStop={stop} takeFocus={takeFocus} />}
        <Button type="submit" aria-label="Send" disabled={!canSend} className="w-11 px-0!">
          <ArrowUp />
        </Button>
      </div>
      <p id={countId} className="px-1 pt-1 text-xs text-muted empty:hidden">
        {text.length >= COUNTED_FROM && `${text.length} of ${MAX_LENGTH} characters`}
      </p>
    </form>
  );
}

function StopButton({ onStop, takeFocus }: { onStop: () => void; takeFocus: () => void }) {
  const button = useRef<HTMLButtonElement>(null);

  // It goes when the answer ends, whether or not it was pressed.
  useLayoutEffect(() => {
    const element = button.current;
    return () => {
      if (document.activeElement === element) takeFocus();
    };
  }, [takeFocus]);

  return (
    <Button ref={button} variant="secondary" className="px-3!" onClick={onStop}>
      <Square className="size-3! fill-current" /> Stop
    </Button>
  );
}
