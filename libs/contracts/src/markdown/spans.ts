import { readBlock, resumeBlock, type Block } from './blocks';
import { CommentEndFinder } from './comment-end-finder';
import { TAG } from './html-tags';
import { CODE_INDENT, findLineEnd, readLine, type Container, type Line } from './lines';
import { Lookahead } from './lookahead';
import { MERGE_TAG } from './merge-tags';

/** A stretch of Markdown that is not read as Markdown. */
export interface Span {
  kind: 'code-block' | 'code' | 'comment';
  start: number;
  end: number;
  /** For a comment that is a block of its own: the block right above it, and the containers. */
  after?: { block?: Block; endsList: boolean };
}

const AUTOLINK = String.raw`<[a-z][a-z\d+.-]+:[^\s<>]*>`;
const LINK_ADDRESS = String.raw`\]\([^\s()<%]*\)`;
const ESCAPE = String.raw`\\[^\r\n]`;
/** These are matched only to be passed over, since a mark inside them opens nothing. */
const SKIPPED = [ESCAPE, TAG, AUTOLINK, LINK_ADDRESS, MERGE_TAG].join('|');
const MARKS = new RegExp(String.raw`\x60+|<!--|^[ \t>]*\[|${SKIPPED}|%%`, 'gim');
const MARKS_IN_HTML = new RegExp(`<!--|${MERGE_TAG}|%%`, 'gi');
const CELL_END = /(?<!\\)\||[\r\n]/g;

/**
 * The code and the comments of a text, in order. The parser that draws a lesson takes quadratic time
 * on some texts, so the server cannot use it. This follows just enough of CommonMark to agree with it.
 */
export function scanSpans(markdown: string): Iterable<Span> {
  return new SpanScanner(markdown).scan();
}

class SpanScanner {
  private readonly spans: Span[] = [];
  private readonly commentEnds: CommentEndFinder;
  private readonly lookahead: Lookahead;

  constructor(private readonly markdown: string) {
    this.commentEnds = new CommentEndFinder(markdown);
    this.lookahead = new Lookahead(markdown);
  }

  *scan(): Generator<Span> {
    let last: Block | undefined;
    let open: Container[] = [];

    for (let at = 0; at < this.markdown.length; at = last.next) {
      const line = readLine(this.markdown, at, open, 'start');
      const end = this.findCommentBlockEnd(line);
      if (end === undefined) {
        last = this.scanBlock(readBlock(this.markdown, line));
      } else {
        const endsList = open.length > line.containers.length && open.at(-1) !== 'quote';
        const after = { block: last, endsList };
        this.spans.push({ kind: 'comment', start: line.textStart, end, after });
        last = this.scanBlock(this.readRestOfLine(end, line.containers));
      }
      open = last.containers;
      yield* this.spans.splice(0);
    }
  }

  private findCommentBlockEnd(line: Line): number | undefined {
    if (line.indent >= CODE_INDENT) return undefined;
    if (line.text.startsWith('<!--')) return this.commentEnds.findHtmlBlockEnd(line.textStart);
    return line.text.startsWith('[') ? this.commentEnds.findDefinitionEnd(line, true) : undefined;
  }

  /** What follows a comment that begins a line is HTML, up to the end of the line. */
  private readRestOfLine(start: number, containers: Container[]): Block {
    return { kind: 'html', start, ...findLineEnd(this.markdown, start), containers, until: /^/ };
  }

  /** Answers with the block, as far as it turned out to reach. */
  private scanBlock(first: Block): Block {
    if (first.kind === 'code') {
      this.spans.push({ kind: 'code-block', start: first.start, end: first.end });
      return first;
    }
    let block = first;
    for (let at = this.scanText(block); at > block.end; at = this.scanText(block)) {
      block = resumeBlock(this.markdown, block, at);
    }
    return block;
  }

  /** Answers with where it stopped, which is past the block's end if a comment is. */
  private scanText(block: Block): number {
    const text = this.markdown.slice(block.start, block.end);
    const marks = block.kind === 'html' ? MARKS_IN_HTML : MARKS;

    marks.lastIndex = 0;
    for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
      const span = this.readSpan(block.start + mark.index, mark[0], block);
      if (!span) continue;
      this.spans.push(span);
      if (span.end > block.end) return span.end;
      marks.lastIndex = span.end - block.start;
    }
    return block.end;
  }

  private readSpan(start: number, mark: string, block: Block): Span | undefined {
    if (mark.startsWith('`')) return this.readCodeSpan(start, mark.length, block);

    let end: number | undefined;
    if (mark === '%%') end = this.commentEnds.findPercentsEnd(start, block);
    else if (mark === '<!--' && block.kind === 'html')
      end = this.commentEnds.findHtmlBlockEnd(start);
    else if (mark === '<!--') end = this.commentEnds.findInlineHtmlEnd(start, block);
    else if (/^[ \t>]*\[$/.test(mark)) return this.readDefinition(start + mark.length - 1);
    return end === undefined ? undefined : { kind: 'comment', start, end };
  }

  private readDefinition(start: number): Span | undefined {
    const line = findLineEnd(this.markdown, start);
    const text = this.markdown.slice(start, line.end);
    const end = this.commentEnds.findDefinitionEnd(
      { text, textStart: start, end: line.end },
      false,
    );
    return end === undefined ? undefined : { kind: 'comment', start, end };
  }

  private readCodeSpan(start: number, length: number, block: Block): Span | undefined {
    const closing = this.lookahead.findNextBackticks(length, start + length);
    const cellEnd = block.kind === 'table' ? this.lookahead.findNext(CELL_END, start) : Infinity;
    const isClosed = closing < Math.min(block.end, cellEnd);
    return isClosed ? { kind: 'code', start, end: closing + length } : undefined;
  }
}
