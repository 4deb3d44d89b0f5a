import { BLOCK_TAGS, TAG } from './html-tags';
import { CODE_INDENT, isRule, findLineEnd, readLine, type Container, type Line } from './lines';

/** A `line` is a block that cannot go on: a heading, a rule or a blank line. */
export type BlockKind = 'code' | 'html' | 'line' | 'paragraph' | 'table';

export interface Block {
  kind: BlockKind;
  start: number;
  end: number;
  /** Where the line after it starts. */
  next: number;
  containers: Container[];
  /** What is on the last line of a block of HTML. Without it, a blank line ends the block. */
  until?: RegExp;
}

const HEADING = /^#{1,6}(?:[ \t]|$)/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const VERBATIM_HTML = /^<(?:pre|script|style|textarea)(?:[ \t>]|$)/i;
const VERBATIM_END = /<\/(?:pre|script|style|textarea)>/i;
const BLOCK_HTML = new RegExp(String.raw`^<\/?(?:${BLOCK_TAGS.join('|')})(?:[ \t>]|\/>|$)`, 'i');
const LONE_TAG = new RegExp(String.raw`^${TAG}[ \t]*$`, 'i');

const isFence = (text: string) => {
  const mark = /^(?:`+|~+)/.exec(text)?.[0] ?? '';
  return mark.length >= 3 && (mark.startsWith('~') || !text.includes('`', mark.length));
};

export const isDelimiterRow = (text: string) =>
  /^[-|: \t]+$/.test(text) && text.includes('-') && text.includes('|');

const interruptsParagraph = ({ text, indent, opensContainer }: Line) =>
  text === '' ||
  opensContainer ||
  (indent < CODE_INDENT &&
    (text.startsWith('<!--') ||
      isFence(text) ||
      isRule(text) ||
      [HEADING, VERBATIM_HTML, BLOCK_HTML].some((pattern) => pattern.test(text))));

/** The block that begins on this line. */
export function readBlock(markdown: string, line: Line): Block {
  const { text, indent, textStart: start, end, next, containers } = line;
  const startBlock = (kind: BlockKind, until?: RegExp) => ({
    kind,
    start,
    end,
    next,
    containers,
    until,
  });

  if (text === '') return startBlock('line');
  if (indent >= CODE_INDENT) return startBlock('code');
  if (isFence(text)) return readFence(markdown, startBlock('code'), text);
  if (HEADING.test(text) || isRule(text)) return startBlock('line');
  if (VERBATIM_HTML.test(text)) return readHtml(markdown, startBlock('html', VERBATIM_END));
  if (BLOCK_HTML.test(text) || LONE_TAG.test(text)) return readHtml(markdown, startBlock('html'));
  return readParagraph(markdown, startBlock('paragraph'));
}

/** What is left of a block after a comment that ran past its end. */
export function resumeBlock(markdown: string, block: Block, start: number): Block {
  const rest = { ...block, start, ...findLineEnd(markdown, start) };
  if (block.kind === 'html') return readHtml(markdown, rest);
  return block.kind === 'line' ? rest : readParagraph(markdown, rest);
}

function extend(block: Block, { end, next }: Line) {
  block.end = end;
  block.next = next;
}

function readFence(markdown: string, block: Block, opening: string): Block {
  const mark = /^(?:`+|~+)/.exec(opening)?.[0] ?? '';
  while (block.next < markdown.length) {
    const line = readLine(markdown, block.next, block.containers, 'code');
    if (!line.staysInside) break;
    extend(block, line);
    const { text, indent } = line;
    if (indent < CODE_INDENT && text.startsWith(mark) && /^(?:`+|~+)[ \t]*$/.test(text)) break;
  }
  return block;
}

function readHtml(markdown: string, block: Block): Block {
  let text = markdown.slice(block.start, block.end);
  while (block.next < markdown.length && !block.until?.test(text)) {
    const line = readLine(markdown, block.next, block.containers, 'code');
    if (!line.staysInside || (line.text === '' && !block.until)) break;
    extend(block, line);
    text = line.text;
  }
  return block;
}

function readParagraph(markdown: string, block: Block): Block {
  let beforeLast: Block | undefined;
  while (block.next < markdown.length) {
    const isTable = block.kind === 'table';
    const line = readLine(markdown, block.next, block.containers, isTable ? 'start' : 'paragraph');
    const isAligned = line.staysInside && !line.opensContainer && line.indent < CODE_INDENT;

    if (!isTable && isAligned && UNDERLINE.test(line.text)) {
      extend(block, line);
      return { ...block, kind: 'line' };
    }
    if (interruptsParagraph(line) || (isTable && (!isAligned || LONE_TAG.test(line.text)))) break;
    if (!isTable && isAligned && isDelimiterRow(line.text)) {
      // The line above is a table's heading, and no part of the paragraph.
      if (beforeLast) return beforeLast;
      block.kind = 'table';
    }
    beforeLast = { ...block };
    extend(block, line);
  }
  return block;
}
