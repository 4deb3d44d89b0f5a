import { SkippedQuestionError } from '../question-import.errors';
import { htmlAsText } from './html-as-text';
import { markdownAsHtml } from './markdown-as-html';
import { escapeHtml, typedAsHtml, withStrayMarksEscaped } from './typed-html';

/** Moodle's names. `moodle` is typed text, which keeps its line breaks and may have tags in it. */
export type TextFormat = 'moodle' | 'html' | 'markdown' | 'plain';

const AS_HTML: Record<TextFormat, (source: string) => string> = {
  moodle: typedAsHtml,
  html: withStrayMarksEscaped,
  markdown: markdownAsHtml,
  plain: (source) => `<pre>${escapeHtml(source)}</pre>`,
};

const TEX_DELIMITERS = [
  ['\\(', '\\)'],
  ['\\[', '\\]'],
  ['$$', '$$'],
] as const;

function hasTex(source: string): boolean {
  const outsideCode = source.replace(/`[^`]*`|<code>[^<]*/g, '');
  return TEX_DELIMITERS.some(([open, close]) => {
    const start = outsideCode.indexOf(open) + open.length;
    const end = start < open.length ? -1 : outsideCode.indexOf(close, start);
    return end > 0 && /[\\^_=]|^\s*[a-z]\s*$/i.test(outsideCode.slice(start, end));
  });
}

/** A text as a quiz can show it. Throws `SkippedQuestionError` if that would change what it says. */
export function plainText(source: string, format: TextFormat): string {
  if (format !== 'plain' && hasTex(source))
    throw new SkippedQuestionError('A question with a formula in TeX.');
  const text = htmlAsText(AS_HTML[format](source));
  if (source.includes('@@PLUGINFILE@@'))
    throw new SkippedQuestionError('A question with an attached file.');
  // An option such as `<br>` is about the tag.
  return text === '' && format === 'moodle' ? source : text;
}
