import type { Element, ElementContent, Root } from 'hast';
import { visit } from 'unist-util-visit';
import { element, text, toText } from './tree';

/** GitHub's five kinds and Obsidian's others, by colour. Any other kind looks like a note. */
const TONES = {
  success: ['tip', 'hint', 'success', 'check', 'done'],
  accent: ['important', 'example'],
  warning: ['warning', 'attention', 'question', 'help', 'faq'],
  danger: ['caution', 'danger', 'error', 'failure', 'fail', 'missing', 'bug'],
};

const MARKER = /^\[!([\p{L}\d_-]+)(?:\|[^\]]*)?\]([+-]?)[ \t]*/u;

/** Turns a quote that begins with `[!NOTE]` into a call-out. With `+` or `-` after that, it folds. */
export const callOuts = () => (tree: Root) => {
  visit(tree, { tagName: 'blockquote' }, (quote) => {
    const opening = quote.children.find((child) => child.type === 'element');
    const first = opening?.tagName === 'p' ? opening.children[0] : undefined;
    if (!opening || first?.type !== 'text') return;
    const [marker, written, fold] = MARKER.exec(first.value) ?? [];
    if (!marker || !written) return;

    first.value = first.value.slice(marker.length);
    const kind = written.toLowerCase();
    const title = createTitle(kind, takeFirstLine(opening), fold ? 'summary' : 'p');
    const isEmpty = opening.children.every((child) => child.type === 'text' && !child.value.trim());
    const tone = Object.entries(TONES).find(([, kinds]) => kinds.includes(kind))?.[0] ?? 'brand';

    quote.tagName = fold ? 'details' : 'div';
    quote.properties = {
      className: ['call-out'],
      dataTone: tone,
      ...(fold ? { open: fold === '+' } : { role: 'note' }),
    };
    quote.children = [title, ...quote.children.filter((child) => child !== opening || !isEmpty)];
  });
};

function createTitle(kind: string, words: ElementContent[], tagName: string): Element {
  const title = element(tagName, { className: ['call-out-title'] }, words);
  if (toText(title).trim() !== '') return title;

  const label = kind.charAt(0).toUpperCase() + kind.slice(1);
  return element(tagName, { className: ['call-out-title', 'label'] }, [text(label)]);
}

function takeFirstLine(paragraph: Element): ElementContent[] {
  const line: ElementContent[] = [];
  for (let next = paragraph.children.shift(); next; next = paragraph.children.shift()) {
    if (next.type === 'element' && next.tagName === 'br') break;
    if (next.type === 'text' && next.value.includes('\n')) {
      const end = next.value.indexOf('\n');
      line.push(text(next.value.slice(0, end)));
      paragraph.children.unshift(text(next.value.slice(end + 1)));
      break;
    }
    line.push(next);
  }
  return line;
}
