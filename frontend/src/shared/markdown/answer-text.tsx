import { memo, type ComponentProps } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { Link } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import { isLocalPath } from '../lib/paths';
import { CodeBlock } from './code-block';
import { callOuts } from './plugins/call-outs';
import { directions } from './plugins/directions';
import { formattingTags } from './plugins/formatting-tags';

/** Under `/api` are addresses that act when they are opened, such as signing out or in. */
function isScreen(address: string) {
  if (!isLocalPath(address)) return false;
  const { pathname } = new URL(address, location.origin);
  return isLocalPath(pathname) && !/^\/api(\/|$)/i.test(pathname);
}

/** Any other address is written out, so that a label cannot pass it off as something else. */
function AnswerLink({ href = '', children }: ComponentProps<'a'>) {
  if (isScreen(href)) return <Link to={href}>{children}</Link>;
  const isBare =
    typeof children === 'string' && href.replace(/^(mailto:|http:\/\/)/, '') === children;
  if (isBare || children === href || href === '' || href.startsWith('#')) return children;
  return (
    <>
      {children} ({href})
    </>
  );
}

const COMPONENTS: Components = {
  // The question is the h3.
  h1: 'h4',
  h2: 'h4',
  h3: 'h4',
  h5: 'h4',
  h6: 'h4',
  a: AnswerLink,
  // Loading one would tell its host whatever the model had put in its address.
  img: ({ alt }) => alt,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  pre: CodeBlock,
  // Focusable, so that a keyboard can scroll a table that is wider than the chat.
  table: ({ children, dir }) => (
    <div
      role="group"
      aria-label="Table"
      tabIndex={0}
      dir={dir}
      className="overflow-x-auto rounded-lg border"
    >
      <table>{children}</table>
    </div>
  ),
};

/**
 * A model may have written it, so nothing in it is ever fetched. HTML is shown as text, except for
 * the tags that only format words.
 */
export const AnswerText = memo(function AnswerText({ markdown }: { markdown: string }) {
  return (
    <div className="mentor-answer">
      <Markdown
        remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
        remarkRehypeOptions={{ clobberPrefix: 'answer-' }}
        rehypePlugins={[formattingTags, callOuts, directions]}
        components={COMPONENTS}
      >
        {markdown}
      </Markdown>
    </div>
  );
});
