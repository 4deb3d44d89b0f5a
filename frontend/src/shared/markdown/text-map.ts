import { BLOCKS, walkLesson } from './lesson-dom';

/** Offsets in a text. `end` is the first one after it. */
export interface Span {
  start: number;
  end: number;
}

/** A lesson as one line of text, and the way from offsets in it to the page and back. */
export interface TextMap {
  text: string;
  /** Each is a stretch of `text` that stands letter for letter in one node. */
  runs: { node: Text; offset: number; start: number; end: number }[];
}

/** White space counts as one space, so that a change of layout alone moves no highlight. */
export function mapText(lesson: Element): TextMap {
  const runs: TextMap['runs'] = [];
  let text = '';
  let endsInSpace = true;
  let block: Element | null | undefined;

  function separate() {
    if (!endsInSpace) text += ' ';
    endsInSpace = true;
  }

  for (const node of walkLesson(lesson)) {
    if (node instanceof Element) {
      if (node.matches('br, td, th')) separate();
      continue;
    }
    const parent = node.parentElement?.closest(BLOCKS);
    if (parent !== block) separate();
    block = parent;

    for (const { 0: part, index: offset } of node.data.matchAll(/\S+(?: \S+)*|\s/g)) {
      const isSpace = part.trim() === '';
      if (isSpace && endsInSpace) continue;
      runs.push({ node, offset, start: text.length, end: text.length + part.length });
      text += isSpace ? ' ' : part;
      endsInSpace = isSpace;
    }
  }
  return { text, runs };
}

/** One range for each node, so that a question in the middle of a passage stays unmarked. */
export function toRanges({ runs }: TextMap, span: Span): Range[] {
  const ranges = new Map<Text, Range>();
  for (const { node, offset, start, end } of runs) {
    if (end <= span.start || start >= span.end) continue;
    const from = offset + Math.max(0, span.start - start);
    const to = offset + Math.min(end, span.end) - start;
    // The lesson has changed, and its new map is on the way.
    if (to > node.length) continue;

    const range = ranges.get(node) ?? new Range();
    if (!ranges.has(node)) range.setStart(node, from);
    range.setEnd(node, to);
    ranges.set(node, range);
  }
  return [...ranges.values()];
}

/** The words of the lesson that a range covers, or null if it covers none. */
export function toSpan({ text, runs }: TextMap, range: Range): Span | null {
  let span: Span | undefined;
  for (const { node, offset, start, end } of runs) {
    if (!range.intersectsNode(node)) continue;
    const from = node === range.startContainer ? start + range.startOffset - offset : start;
    const to = node === range.endContainer ? start + range.endOffset - offset : end;
    if (from >= end || to <= start) continue;
    span = { start: span?.start ?? Math.max(from, start), end: Math.min(to, end) };
  }
  if (!span) return null;

  if (text[span.start] === ' ') span.start++;
  if (text[span.end - 1] === ' ') span.end--;
  return span.start < span.end ? span : null;
}
