import { ElementType, parseDocument } from 'htmlparser2';
import { SkippedQuestionError } from '../question-import.errors';
import { listMarker } from './list-marker';
import { shifted } from './scripts';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: unknown }>;

/** The parser's time grows with the square of the depth, and each tag may be one level. */
const MAX_TAGS = 500;
const MAX_DEPTH = 20;

const BLOCK = /^(p|div|h\d|li|ul|ol|dl|dt|dd|blockquote|pre|hr|section|article|center|summary)$/;
const UNSEEN = /^(script|style|head|title|xml|rp)$/;
const EMPHASIS = /<(u|b|i|em|strong|mark|ins)[\s>]|<span[^<>]*style/i;
const ABOUT_EMPHASIS =
  /\b(underlined|highlighted|bolded|italici[sz]ed|in (bold|italics?)|(bold|italic) (word|text|part|phrase))/i;

const UNWRITABLE: [RegExp, string][] = [
  [/^(img|picture|svg|canvas|v:.*)$/, 'a picture'],
  [/^audio$/, 'a sound'],
  [/^(video|iframe|embed|object|source)$/, 'a video or other embedded content'],
  [/^(table|tr|td)$/, 'a table'],
  [/^(math|m:.*)$/, 'a formula'],
  [/^(s|del|strike)$/, 'text that is struck out'],
  [/^(input|select|textarea)$/, 'a form field'],
];

/** Stands for the edge of a paragraph, until neighbouring edges have become one line break. */
const EDGE = '\0';
/** A space that HTML does not merge with its neighbours. */
const FIXED_SPACE = '\u00a0';

const tooMuchHtml = () => new SkippedQuestionError('The question has too much HTML in it.');

/** Editors also write these as styles. */
function getTagName({ name, attribs: { style = '' } }: Element): string {
  if (/display:\s*none/i.test(style)) return 'style';
  if (/line-through/i.test(style)) return 'del';
  return /vertical-align:\s*(sup|sub)/i.exec(style)?.[1]?.toLowerCase() ?? name;
}

function withAddress(text: string, href = ''): string {
  const addsInformation = /^https?:/i.test(href) && !href.replace(/\/$/, '').endsWith(text.trim());
  return addsInformation ? `${text} (${href})` : text;
}

function elementText(element: Element, keepsSpaces: boolean, depth: number): string {
  if (depth > MAX_DEPTH) throw tooMuchHtml();
  const name = getTagName(element);
  if (UNSEEN.test(name) || 'hidden' in element.attribs) return '';
  const [, unwritable] = UNWRITABLE.find(([names]) => names.test(name)) ?? [];
  if (unwritable) throw new SkippedQuestionError(`A question with ${unwritable}.`);
  if (element.attribs.class?.includes('multilang'))
    throw new SkippedQuestionError('A question in several languages.');

  const text = nodesText(element.children, keepsSpaces || name === 'pre', depth + 1);
  switch (name) {
    case 'br':
      return '\n';
    case 'sup':
      return shifted(text, 'superscript');
    case 'sub':
      return shifted(text, 'subscript');
    case 'a':
      return withAddress(text, element.attribs.href);
    case 'q':
      return `“${text}”`;
    case 'rt':
      return `(${text})`;
    case 'li':
      return `${EDGE}${getListMarker(element)} ${text.replace(/^[\0\s]+/, '')}${EDGE}`;
    default:
      return BLOCK.test(element.name) ? EDGE + text + EDGE : text;
  }
}

function getListMarker(item: Element): string {
  const list = item.parent;
  if (list?.type !== ElementType.Tag || list.name !== 'ol') return '•';
  let index = 0;
  for (let before = item.prev; before; before = before.prev) if ('attribs' in before) index += 1;
  return listMarker(index, list.attribs);
}

function nodesText(nodes: Node[], keepsSpaces: boolean, depth: number): string {
  return nodes
    .map((node) => {
      if (node.type === ElementType.Tag) return elementText(node, keepsSpaces, depth);
      if (node.type !== ElementType.Text) return '';
      return keepsSpaces
        ? node.data.replaceAll(' ', FIXED_SPACE)
        : node.data.replace(/[ \t\n]+/g, ' ');
    })
    .join('');
}

/** What a browser would show, as text. Throws `SkippedQuestionError` for what text cannot show. */
export function htmlAsText(html: string): string {
  if (html.split('<').length > MAX_TAGS) throw tooMuchHtml();
  const text = nodesText(parseDocument(html).children, false, 0)
    .split(EDGE)
    .map((paragraph) =>
      paragraph
        .split('\n')
        .map((line) => line.replace(/ +/g, ' ').replace(/^ /, '').trimEnd())
        .join('\n')
        .replace(/^\n+/, '')
        .trimEnd(),
    )
    .filter((paragraph) => paragraph !== '')
    .join('\n')
    .replaceAll(FIXED_SPACE, ' ')
    .trim();

  if (EMPHASIS.test(html) && ABOUT_EMPHASIS.test(text))
    throw new SkippedQuestionError('A question about its own bold, italic or underlined words.');
  return text;
}
