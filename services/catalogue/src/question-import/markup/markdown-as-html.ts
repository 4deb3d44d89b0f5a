import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { SkippedQuestionError } from '../question-import.errors';
import { escapeHtml, createTagTest, withStrayMarksEscaped } from './typed-html';

/** The parser's time grows with the square of the number of marks in one text. */
const MAX_MARKS = 200;
const MARKS = /[*_[\]>`<&#\\+-]|\d[.)]/g;
const TABLE_RULE = /^(?=.*\|)(?=.*--)[-|: ]+$/m;

const ELEMENTS: Partial<Record<Nodes['type'], string>> = {
  blockquote: 'blockquote',
  emphasis: 'em',
  heading: 'p',
  listItem: 'li',
  paragraph: 'p',
  strong: 'strong',
};

function renderNode(node: Nodes, source: string): string {
  const start = node.position?.start.offset ?? 0;
  const end = node.position?.end.offset ?? 0;
  const inner = () =>
    'children' in node ? node.children.map((child) => renderNode(child, source)).join('') : '';

  switch (node.type) {
    case 'text':
      return escapeHtml(node.value);
    case 'inlineCode':
      return `<code>${escapeHtml(node.value)}</code>`;
    case 'code':
      return `<pre>${escapeHtml(node.value)}</pre>`;
    case 'html':
      return withStrayMarksEscaped(node.value, createTagTest(source));
    case 'break':
      return '<br>';
    case 'thematicBreak':
      // A line of underscores is the gap for a missing word.
      return source[start] === '_' ? `<p>${source.slice(start, end)}</p>` : '<hr>';
    case 'image':
    case 'imageReference':
      return '<img>';
    case 'link':
      return `<a href="${escapeHtml(node.url)}">${inner()}</a>`;
    case 'list':
      return node.ordered
        ? `<ol start="${node.start ?? 1}">${inner()}</ol>`
        : `<ul>${inner()}</ul>`;
    case 'definition':
      return `<p>${escapeHtml(`${node.label ?? ''}: ${node.url}`)}</p>`;
    default: {
      // The stars of 2*3*4 are signs, and without them it would read 234.
      const around = source.charAt(start - 1) + source.charAt(end);
      const isSum =
        (node.type === 'emphasis' || node.type === 'strong') && /^[\w)][\w(]$/.test(around);
      if (isSum) return escapeHtml(source.slice(start, end));
      const element = ELEMENTS[node.type];
      return element ? `<${element}>${inner()}</${element}>` : inner();
    }
  }
}

export function markdownAsHtml(source: string): string {
  if (TABLE_RULE.test(source)) throw new SkippedQuestionError('A question with a table.');
  if (/~~[^~\s][^~]*~~/.test(source))
    throw new SkippedQuestionError('A question with text that is struck out.');
  const marks = source.match(MARKS)?.length ?? 0;
  if (marks > MAX_MARKS)
    throw new SkippedQuestionError('The question has too much Markdown in it.');
  const isOneLine = !source.includes('\n');
  if (marks === 0 && isOneLine) return escapeHtml(source);

  // Alone on a line, "> 5", "- 3" and "1984." are answers and not quotes or lists.
  const isAnswer = isOneLine && !/^> *\p{L}{2}/u.test(source);
  const disabled = isAnswer ? ['blockQuote', 'list', 'thematicBreak'] : [];
  return renderNode(
    fromMarkdown(source, { extensions: [{ disable: { null: disabled } }] }),
    source,
  );
}
