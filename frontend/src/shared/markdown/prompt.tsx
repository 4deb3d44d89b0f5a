import { Check, Copy, Sparkles } from 'lucide-react';
import {
  type ComponentType,
  createContext,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Button } from '../ui/button';

const CONFIRM_FOR_MS = 3000;
const LABELS = { ready: 'Copy prompt', copied: 'Copied', selected: 'Selected: now copy it' };

/** What draws a text's prompts. A lesson's page puts its own here, which fills them in. */
export const PromptContext = createContext<{ Component: ComponentType<{ text: string }> }>({
  Component: Prompt,
});

interface Props {
  text: string;
  /** The prompt as its author wrote it, if `text` has been filled in. */
  original?: string;
  footer?: ReactNode;
}

export function Prompt({ text, original, footer }: Props) {
  const body = useRef<HTMLParagraphElement>(null);
  const [state, setState] = useState<keyof typeof LABELS>('ready');

  useEffect(() => {
    if (state === 'ready') return undefined;
    const timer = setTimeout(() => {
      setState('ready');
    }, CONFIRM_FOR_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [state]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setState('copied');
    } catch {
      // Browsers keep the clipboard from a site on plain http.
      if (body.current) getSelection()?.selectAllChildren(body.current);
      setState('selected');
    }
  }

  return (
    <figure dir="ltr" className="my-8 rounded-xl border border-brand/25 bg-brand-soft font-sans">
      <figcaption className="flex items-center justify-between gap-3 border-b border-brand/15 py-2 pr-2 pl-4">
        <span data-label className="eyebrow flex items-center gap-2 text-brand-ink">
          <Sparkles className="size-4" /> Prompt
        </span>
        <Button variant="secondary" size="small" aria-live="polite" onClick={() => void copy()}>
          {state === 'copied' ? <Check /> : <Copy />} {LABELS[state]}
        </Button>
      </figcaption>
      <p
        ref={body}
        data-original={original}
        className="p-4 text-[0.9375rem]/relaxed whitespace-pre-wrap [unicode-bidi:plaintext]"
      >
        {text}
      </p>
      {footer}
    </figure>
  );
}
