import { withoutFrontMatter } from './front-matter';
import { findLineEnd } from './lines';
import { scanSpans, type Span } from './spans';

/** Stands where a comment kept two lists apart, which nothing else in Markdown can do. */
const EMPTY_COMMENT = '[//]: #';

/** A definition that leads nowhere, or is named as a comment. */
const MEANT_AS_COMMENT = /^\[(?:(?:\/\/|comment)\]|[^\]]*\]:\s*(?:#|<>|\/\/))/i;

const isSpace = (character?: string) => character === ' ' || character === '\t';

/**
 * The text that learners get: without front matter, `<!-- notes -->`, `[//]: # (notes)` and
 * `%% notes %%`. The same marks in code are content, and stay. It takes linear time.
 *
 * No page shows an unused definition such as `[Client]: ____`, but whoever reads the source needs it.
 */
export function withoutComments(written: string, { isReadAsSource = false } = {}): string {
  const markdown = withoutFrontMatter(written.replace(/^\uFEFF+/, ''));
  if (!/<!--|%%|\]:/.test(markdown)) return markdown;

  const kept: string[] = [];
  let at = 0;
  for (const span of scanSpans(markdown)) {
    if (span.kind !== 'comment') continue;
    const isDefinition = markdown[span.start] === '[';
    const isForSourceReaders =
      isReadAsSource &&
      isDefinition &&
      !MEANT_AS_COMMENT.test(markdown.slice(span.start, span.end));
    if (isForSourceReaders) continue;

    const { start, end, filler } = planRemoval(markdown, span);
    kept.push(markdown.slice(at, Math.max(at, start)), filler);
    at = end;
  }
  // A comment may have stood above the front matter.
  return at === 0 ? markdown : withoutFrontMatter(kept.join('') + markdown.slice(at));
}

/** For a description or another plain text, in which only `<!--` can be meant as a comment. */
export const withoutHtmlComments = (text: string) =>
  text.includes('<!--') ? withoutComments(text).trim() : text;

/** A comment goes with the space that it would leave behind, which Markdown might read. */
function planRemoval(markdown: string, span: Span): { start: number; end: number; filler: string } {
  let { start, end } = span;
  while (isSpace(markdown[start - 1])) start--;
  while (isSpace(markdown[end])) end++;

  if (!/[\r\n]/.test(markdown[end] ?? '\n')) {
    const followsSpace = /\s/.test(markdown[span.start - 1] ?? ' ');
    return { start: span.start, end: followsSpace ? end : span.end, filler: '' };
  }

  let lineStart = start;
  while (isSpace(markdown[lineStart - 1]) || markdown[lineStart - 1] === '>') lineStart--;
  if (!/[\r\n]/.test(markdown[lineStart - 1] ?? '\n')) return { start, end: span.end, filler: '' };

  const { next } = findLineEnd(markdown, end);
  const prefix = markdown.slice(lineStart, span.start);
  const lineBreak = markdown.slice(end, next);
  const lines = separatorLines(span, markdown.slice(next));
  return {
    start: lineStart,
    end: next,
    filler: lines.map((line) => (prefix + line).trimEnd() + lineBreak).join(''),
  };
}

/** What keeps the blocks above and below a comment as they were. */
function separatorLines({ after }: Span, following: string): string[] {
  if (!after?.block) return [];
  const { kind, containers } = after.block;

  const restartsList = /^[\s>]{0,200}1[.)] |^[\r\n]{0,200}(?: {2}|\t)/.test(following);
  if (after.endsList && restartsList) return ['', EMPTY_COMMENT, ''];

  if (kind === 'table') return /^[ \t>]*\|/.test(following) ? [] : [''];
  const isBetweenItems =
    typeof containers.at(-1) === 'number' && /^[ \t>]*(?:[-*+]|\d+[.)]) /.test(following);
  const wouldJoin = kind === 'paragraph' || containers.includes('quote');
  return wouldJoin && !isBetweenItems ? [''] : [];
}
