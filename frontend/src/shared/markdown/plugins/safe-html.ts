import { SHOWN_TAGS } from '@academy/contracts/markdown';
import type { Root } from 'hast';
import type { Options } from 'react-markdown';
import rehypeRaw from 'rehype-raw';
import rehypeSanitize, { type Options as Schema } from 'rehype-sanitize';
import { visit } from 'unist-util-visit';

const CELL = ['colSpan', 'rowSpan', 'scope'];
const LIST = [['className', 'contains-task-list']] satisfies [string, string][];

/** `anchors` makes the ids safe, and `safeAddress` the addresses, as they do for Markdown's own. */
const SCHEMA: Schema = {
  tagNames: SHOWN_TAGS,
  attributes: {
    '*': ['align', 'dir', 'hidden', 'id', 'lang', 'title'],
    a: ['href', 'name', 'ariaLabel'],
    audio: ['src'],
    code: [['className', /^language-./]],
    col: ['span'],
    details: ['open'],
    h2: [['className', 'sr-only']],
    img: ['src', 'alt', 'width', 'height'],
    input: [['type', 'checkbox'], 'checked'],
    li: [['className', 'task-list-item'], 'value'],
    ol: [...LIST, 'start', 'reversed'],
    section: [['className', 'footnotes']],
    source: ['src', 'type'],
    td: CELL,
    th: CELL,
    track: ['src', 'kind', 'label', 'srcLang'],
    ul: LIST,
    video: ['src', 'poster', 'width'],
  },
  required: {
    audio: { controls: true },
    input: { type: 'checkbox', disabled: true },
    video: { controls: true },
  },
  ancestors: Object.fromEntries(
    ['tbody', 'td', 'tfoot', 'th', 'thead', 'tr'].map((name) => [name, ['table']]),
  ),
  clobber: [],
  protocols: {},
};

/** Within a block of HTML, `<ana@example.com>` would be read as a tag, and vanish. */
const escapeAutolinks = () => (tree: Root) => {
  visit(tree, 'raw', (node) => {
    node.value = node.value.replace(/<(?=[^\s<>"']*[:@][^\s<>]*>)/g, '&lt;');
  });
};

/** No `style` is let through. This keeps what it says of alignment, width and hiding. */
const styleAsAttributes = () => (tree: Root) => {
  visit(tree, 'element', ({ properties }) => {
    const style = properties.style ?? '';
    properties.align ??= /text-align: *(left|right|center)/i.exec(style)?.[1];
    properties.dir ??= /(?<!-)direction: *(ltr|rtl)/i.exec(style)?.[1];
    properties.width ??= /(?<!-)width: *(\d+%|\d+(?=px))/i.exec(style)?.[1];
    if (/display: *none/i.test(style)) properties.hidden = true;
  });
};

/** An HTML parser is large, so this file is loaded only for a text that has HTML. */
export const SAFE_HTML: NonNullable<Options['rehypePlugins']> = [
  escapeAutolinks,
  rehypeRaw,
  styleAsAttributes,
  [rehypeSanitize, SCHEMA],
];
