import { createContext, memo, use, useEffect, useMemo, useRef, type ReactNode } from 'react';
import Markdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Skeleton, SkeletonBlock } from '../ui/skeleton';
import { CodeBlock } from './code-block';
import { Formula } from './formula';
import { LessonLink, safeAddress } from './lesson-link';
import { PlainTextFallback } from './plain-text-fallback';
import { anchors } from './plugins/anchors';
import { ASIDE_TAG, placeAsides, type Aside } from './plugins/asides';
import { attributes } from './plugins/attributes';
import { callOuts } from './plugins/call-outs';
import { directions } from './plugins/directions';
import { figures } from './plugins/figures';
import { hasClass, toText } from './plugins/tree';
import { prepare } from './prepare';
import { scrollToFragment } from './scroll-to-fragment';
import { useHtmlPlugins } from './use-html-plugins';

/** The module's title is the h1 and the section's the h2. */
const LESSON_HEADINGS: Components = { h1: 'h3', h2: 'h3', h3: 'h4', h4: 'h5', h6: 'h5' };

/** Draws the aside that has this id. As a context, it can change without the text being parsed again. */
export const AsideContext = createContext<(id: string) => ReactNode>(() => null);

function AsideSlot({ id }: { id: string }) {
  return use(AsideContext)(id);
}

const COMPONENTS: Components & Record<typeof ASIDE_TAG, typeof AsideSlot> = {
  [ASIDE_TAG]: AsideSlot,
  a: LessonLink,
  pre: ({ node, children }) => {
    const code = node?.children[0];
    const isFormula = code?.type === 'element' && hasClass(code, 'language-math');
    return isFormula ? <Formula tex={toText(code)} isBlock /> : <CodeBlock>{children}</CodeBlock>;
  },
  code: ({ node, className, children }) =>
    node && hasClass(node, 'language-math') ? (
      <Formula tex={toText(node)} isBlock={hasClass(node, 'math-display')} />
    ) : (
      <code className={className}>{children}</code>
    ),
  img: ({ node, ...picture }) =>
    picture.src ? <img {...picture} alt={picture.alt ?? ''} loading="lazy" /> : picture.alt,
  input: ({ checked = false }) => (
    <input type="checkbox" checked={checked} disabled aria-label={checked ? 'Done' : 'To do'} />
  ),
  // Focusable, so that a keyboard can scroll a table that is wider than the screen.
  table: ({ children, dir, id, hidden }) => (
    <div
      role="group"
      aria-label="Table"
      tabIndex={0}
      dir={dir}
      hidden={hidden}
      className="my-8 overflow-x-auto rounded-control border"
    >
      <table id={id} dir={dir}>
        {children}
      </table>
    </div>
  ),
};

/** With single tildes, `10~20 or 30~40` would be struck out. */
const GFM: Options['remarkPlugins'] = [[remarkGfm, { singleTilde: false }]];

interface Props {
  markdown: string;
  /** For a text that does not stand under a section's title. */
  headings?: Components;
  /** `AsideContext` draws them. Keep the list the same from one render to the next. */
  asides?: Aside[];
}

/** Markdown that an admin wrote. Its HTML can format the text, and do nothing else. */
export const LessonText = memo(function LessonText({ markdown, headings, asides = [] }: Props) {
  const prepared = useMemo(() => prepare(markdown), [markdown]);
  const html = useHtmlPlugins(prepared.hasHtml);
  const text = useRef<HTMLDivElement>(null);

  // The browser looked for the place in the address before this text was there.
  useEffect(() => {
    if (!html || !location.hash) return undefined;
    const frame = requestAnimationFrame(() => {
      scrollToFragment(text.current, location.hash);
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [html]);

  if (!html) {
    return (
      <Skeleton>
        <SkeletonBlock className="h-96" />
      </Skeleton>
    );
  }

  return (
    <div ref={text} className="lesson">
      <PlainTextFallback key={markdown} markdown={markdown}>
        <Markdown
          remarkPlugins={GFM}
          remarkRehypeOptions={{ clobberPrefix: '' }}
          rehypePlugins={[
            ...html,
            prepared.restore,
            attributes,
            figures,
            callOuts,
            anchors,
            directions,
            [placeAsides, asides],
          ]}
          components={{ ...COMPONENTS, ...(headings ?? LESSON_HEADINGS) }}
          urlTransform={safeAddress}
        >
          {prepared.markdown}
        </Markdown>
      </PlainTextFallback>
    </div>
  );
});
