import type { Block } from './blocks';
import type { Line } from './lines';
import { Lookahead } from './lookahead';

const HTML_OPENING = /<!--/g;
const HTML_CLOSING = /--!?>/g;
const PERCENTS = /%%/g;
const BACKTICKS = /`|~~~/g;
const LABEL = /^\[((?:[^[\]\\]|\\.){1,999})\]:[ \t]*/;
const TITLE = /^(?:"[^"]*"|'[^']*'|\([^()]*\))?[ \t]*$/;
const TITLE_CLOSINGS: Partial<Record<string, RegExp>> = {
  '(': /\)[ \t]*$/gm,
  '"': /"[ \t]*$/gm,
  "'": /'[ \t]*$/gm,
};
const BLANK_LINE = /\n[ \t\r>]*\n|\r\r/g;

const normalizeLabel = (label: string) => label.trim().replace(/\s+/g, ' ').toLowerCase();

/** Says where each kind of comment ends, or that a mark begins none. */
export class CommentEndFinder {
  private readonly lookahead: Lookahead;
  private linkedLabels?: Set<string>;

  constructor(private readonly markdown: string) {
    this.lookahead = new Lookahead(markdown);
  }

  /** `<!-- note -->` in HTML, or first on its line. Left open, it hides all that follows. */
  findHtmlBlockEnd(start: number): number {
    const closing = this.lookahead.findNext(HTML_CLOSING, start + '<!'.length);
    return closing === Infinity ? this.markdown.length : this.markdown.indexOf('>', closing) + 1;
  }

  /** `<!-- note -->` within text. Left open, it hides the rest of its paragraph. */
  findInlineHtmlEnd(start: number, block: Block): number {
    const closing = this.lookahead.findNext(HTML_CLOSING, start + '<!'.length);
    const isClosed =
      closing < block.end ||
      (closing < this.lookahead.findNext(HTML_OPENING, start + 1) &&
        !this.endsInCode(start, closing));
    return isClosed ? this.markdown.indexOf('>', closing) + 1 : block.end;
  }

  /** Obsidian's `%% note %%`, but not `100%%`. */
  findPercentsEnd(start: number, block: Block): number | undefined {
    const { markdown } = this;
    const before = markdown[start - 1] ?? '\n';
    const after = markdown[start + 2] ?? '';
    if (before === '%' || after === '%') return undefined;

    const closing = this.lookahead.findNext(PERCENTS, start + 2);
    if (/\d/.test(before) && !this.isNoteAfterNumber(start, closing, block)) return undefined;

    const beginsLine = start === block.start || /[\r\n]/.test(before);
    const standsAlone = beginsLine && this.endsLine(start + 2);
    const hidesTheRest = standsAlone || (start === block.start && after === ' ');
    if (closing === Infinity) return hidesTheRest ? markdown.length : undefined;
    if (standsAlone) return closing + 2;

    const isInReach = closing < block.end || beginsLine || this.endsLine(closing + 2);
    return isInReach && !this.endsInCode(start, closing) ? closing + 2 : undefined;
  }

  /**
   * `[//]: # (note)`, or any other definition of a link that nothing uses. Below a line of text it
   * would not be a definition, so there it is a comment only if it leads nowhere.
   */
  findDefinitionEnd(line: Pick<Line, 'text' | 'textStart' | 'end'>, beginsBlock: boolean) {
    const [head, label] = LABEL.exec(line.text) ?? [];
    if (head === undefined || label === undefined) return undefined;

    const [lead = '', address = ''] = /^(\S*)[ \t]*/.exec(line.text.slice(head.length)) ?? [];
    const title = line.text.slice(head.length + lead.length);
    const leadsNowhere = label === '//' || /^(?:#|<>|\/\/)(?:$|["'(])/.test(address);
    const isNamedAsComment = leadsNowhere && /^(?:\/\/|comment)$/i.test(label);
    if (!isNamedAsComment && this.isLinked(label)) return undefined;
    if (!leadsNowhere) {
      return beginsBlock && address !== '' && TITLE.test(title) ? line.end : undefined;
    }

    // The note may go on over several lines, or begin on the next.
    const titleStart = title === '' ? this.skipLineBreak(line.end) : line.end - title.length;
    const pattern = TITLE_CLOSINGS[this.markdown[titleStart] ?? ''];
    const closing = pattern ? this.lookahead.findNext(pattern, titleStart + 1) : Infinity;
    const goesOn =
      closing >= line.end && closing < this.lookahead.findNext(BLANK_LINE, line.textStart);
    return goesOn ? closing + 1 : line.end;
  }

  /** `$49%% raise it %%`, but not `100%% or 50%%`, nor `10%% for %%FirstName%%`. */
  private isNoteAfterNumber(start: number, closing: number, block: Block): boolean {
    if (closing >= block.end) return false;
    const withNextCharacter = this.markdown.slice(start + 2, closing + 3);
    return /^[ \p{L}]/u.test(withNextCharacter) && !/\d%%|%%\w/.test(withNextCharacter);
  }

  private isLinked(label: string): boolean {
    this.linkedLabels ??= new Set(
      Array.from(
        this.markdown.matchAll(/(?<!^[ \t>]{0,40})\[([^[\]]+)\]|\[([^[\]]+)\](?!:)/gm),
        ([, inText, first]) => normalizeLabel(inText ?? first ?? ''),
      ),
    );
    return this.linkedLabels.has(normalizeLabel(label));
  }

  /** A closing mark in a later piece of code, such as a diagram's arrow, closes nothing. */
  private endsInCode(start: number, end: number): boolean {
    if (this.lookahead.findNext(BACKTICKS, end) === Infinity) return false;
    return (this.markdown.slice(start, end).match(/`+|~{3,}/g)?.length ?? 0) % 2 === 1;
  }

  private endsLine(place: number): boolean {
    return /^[ \t]*(?:[\r\n]|$)/.test(this.markdown.slice(place));
  }

  private skipLineBreak(place: number): number {
    return place + (/^\r?\n[ \t]*/.exec(this.markdown.slice(place))?.[0].length ?? 0);
  }
}
