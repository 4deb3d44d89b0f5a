import { plainText, quotableMarkdown } from '@academy/platform';
import { refersBack, splitSentences } from './sentences';

/** What the mentor ranks and quotes: a few sentences, or a list, table or prompt with its lead-in. */
export interface Passage {
  markdown: string;
  text: string;
  /** The heading that it comes under. Empty before the first. */
  heading: string;
  isProse: boolean;
  /** It carries on the paragraph of the passage before it. */
  isContinuation: boolean;
}

/** These bound the work that an odd lesson can cause. Real ones stay far below them. */
const MAX_PROSE_CHARACTERS = 2500;
const MAX_BLOCK_CHARACTERS = 6000;
const MAX_PASSAGES = 1000;

/** A longer paragraph is cut into passages, each as near to this as its sentences allow. */
const PASSAGE_CHARACTERS = 300;

/** Fenced code, which may have blank lines in it, or a heading, or lines up to the next gap. */
const BLOCK =
  /^(`{3,}|~{3,}).*\n[^]*?(^\1.*$|$(?![^]))|^#{1,6} .*$|^[^\S\n]*\S.*(?:\n(?!#{1,6} |```|~~~)[^\S\n]*\S.*)*/gm;
const NOT_PROSE = /^\s*(```|~~~|[|>]|[-*+] |\d+[.)] )|^ {2,}\S|^[\s:|-]*-\s*\|[\s:|-]*$/m;
const CALL_OUT = /^> \*\*[^*]+[.!]\*\*/;

/** A figure's description means nothing without the figure. */
const FIGURE = /^!\[[^[\]]*\]\(.*\)[ \t]*$/gm;

const cutAt = (length: number) => new RegExp(`[^]{1,${length}}(?=\\s|$)|[^]{1,${length}}`, 'gu');
const PROSE_PIECE = cutAt(MAX_PROSE_CHARACTERS);
const BLOCK_PIECE = cutAt(MAX_BLOCK_CHARACTERS);

/** A cut comes only before a sentence that can stand alone, unless the passage has grown very long. */
function splitParagraph(paragraph: string): string[] {
  if (paragraph.length <= 1.5 * PASSAGE_CHARACTERS) return [paragraph];

  const parts: string[] = [];
  let current = '';
  let left = paragraph.length;
  for (const sentence of splitSentences(paragraph)) {
    const isFull = current.length + sentence.length / 2 > PASSAGE_CHARACTERS;
    const mayCut = !refersBack(sentence) || current.length > 2 * PASSAGE_CHARACTERS;
    if (current && isFull && mayCut && left > PASSAGE_CHARACTERS / 3) {
      parts.push(current);
      current = '';
    }
    current = current ? `${current} ${sentence}` : sentence;
    left -= sentence.length + 1;
  }
  return [...parts, current];
}

export function splitPassages(lesson: string): Passage[] {
  const passages: Passage[] = [];
  let heading = '';

  function add(markdown: string, isProse: boolean, isContinuation: boolean): void {
    const text = plainText(markdown);
    if (text) passages.push({ markdown, text, heading, isProse, isContinuation });
  }

  function addBlock(block: string): void {
    const before = passages.at(-1);
    const follows =
      before?.heading === heading && before.markdown.length + block.length < MAX_BLOCK_CHARACTERS;
    if (!follows) {
      add(block, false, false);
      return;
    }
    before.markdown += `\n\n${block}`;
    before.text += ` ${plainText(block)}`;
    before.isProse = false;
  }

  function addProse(paragraph: string): void {
    const parts = (paragraph.match(PROSE_PIECE) ?? []).flatMap(splitParagraph);
    for (const [index, part] of parts.entries()) add(part.trim(), true, index > 0);
  }

  const markdown = quotableMarkdown(lesson.replaceAll(/\r\n?/g, '\n').replace(FIGURE, ''));
  for (const block of markdown.match(BLOCK) ?? []) {
    if (passages.length >= MAX_PASSAGES) break;
    if (/^#{1,6} /.test(block)) heading = plainText(block.replace(/^#+ +(\d+\. )?/, ''));
    else if (CALL_OUT.test(block)) add(block.replace(/^> ?/gm, ''), false, false);
    else if (NOT_PROSE.test(block)) block.match(BLOCK_PIECE)?.forEach(addBlock);
    else addProse(block);
  }
  return passages;
}
