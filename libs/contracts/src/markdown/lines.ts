/** What a line can be inside of: a quote, or a list item whose text is indented this far. */
export type Container = 'quote' | number;

export interface Line {
  start: number;
  /** Where its text begins, after the marks of its containers and its indentation. */
  textStart: number;
  /** Before its line break. */
  end: number;
  /** Where the next line starts. */
  next: number;
  text: string;
  /** In columns, within its containers. */
  indent: number;
  containers: Container[];
  /** Whether it goes on in all of the containers that were open. */
  staysInside: boolean;
  opensContainer: boolean;
}

/** `code` is a fenced or HTML block, in which a mark such as `>` opens nothing. */
export type LineContext = 'start' | 'paragraph' | 'code';

export const CODE_INDENT = 4;
/** Marks that are nested deeper are read as text, which bounds the work for a line. */
const MAX_DEPTH = 24;
const LINE_BREAK = /\r\n?|\n|$/g;
const ITEM = /^(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$)/;
const FOOTNOTE = /^\[\^[^\s[\]]+\]:/;

export const isRule = (text: string) =>
  /^(?:-[- \t]*|\*[* \t]*|_[_ \t]*)$/.test(text) && /^\S[ \t]*\S[ \t]*\S/.test(text);

export function findLineEnd(markdown: string, from: number): { end: number; next: number } {
  LINE_BREAK.lastIndex = from;
  const end = LINE_BREAK.exec(markdown)?.index ?? markdown.length;
  return { end, next: Math.max(end, LINE_BREAK.lastIndex) };
}

/** Reads the marks at the start of a line, as CommonMark does. */
export function readLine(
  markdown: string,
  start: number,
  open: Container[],
  context: LineContext,
): Line {
  const { end, next } = findLineEnd(markdown, start);
  let at = start;
  let column = 0;
  /** The column at which the text of the innermost container begins. */
  let margin = 0;

  function consume(length: number) {
    at += length;
    column += length;
    for (; markdown[at] === ' ' || markdown[at] === '\t'; at++) {
      column += markdown[at] === ' ' ? 1 : 4 - (column % 4);
    }
  }

  function consumeQuote(): boolean {
    if (markdown[at] !== '>' || column - margin >= CODE_INDENT) return false;
    const afterMark = column + 1;
    consume(1);
    margin = Math.min(column, afterMark + 1);
    return true;
  }

  function consumeIndent(width: number): boolean {
    if (at < end && column - margin < width) return false;
    margin += width;
    return true;
  }

  function consumeItem(mayInterrupt: boolean): number | undefined {
    const text = markdown.slice(at, end);
    const footnote = FOOTNOTE.exec(text)?.[0];
    if (footnote) {
      consume(footnote.length);
      margin = column;
      return CODE_INDENT;
    }
    const mark = ITEM.exec(text)?.[0];
    if (!mark || isRule(text)) return undefined;
    if (!mayInterrupt && !/^(?:[-*+]|1[.)])[ \t]+\S/.test(text)) return undefined;

    const outerMargin = margin;
    const afterMark = column + mark.length;
    consume(mark.length);
    margin = at === end || column - afterMark > CODE_INDENT ? afterMark + 1 : column;
    return margin - outerMargin;
  }

  consume(0);
  const left = open.findIndex((each) => !(each === 'quote' ? consumeQuote() : consumeIndent(each)));
  const staysInside = left === -1;
  let containers = staysInside ? open : open.slice(0, left);
  let opensContainer = false;

  while (context !== 'code' && at < end && containers.length < MAX_DEPTH) {
    if (column - margin >= CODE_INDENT) break;
    const mayInterrupt = context === 'start' || !staysInside || opensContainer;
    const opened = consumeQuote() ? 'quote' : consumeItem(mayInterrupt);
    if (!opened) break;
    containers = [...containers, opened];
    opensContainer = true;
  }

  return {
    start,
    textStart: at,
    end,
    next,
    text: markdown.slice(at, end),
    indent: column - margin,
    containers,
    staysInside,
    opensContainer,
  };
}
