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
const PIECE_OF_BLOCK_CHARACTERS = 4000;
const MAX_PASSAGES = 1000;

/** A longer paragraph is cut into passages, each as near to this as its sentences allow. */
const PASSAGE_CHARACTERS = 300;
/** A shorter paragraph is a label or a lead-in, and no answer. */
const SCRAP_CHARACTERS = 80;

/** Fenced code, which may have blank lines in it, or a heading, or lines up to the next gap. */
const BLOCK =
  /^(`{3,}(?!`)|~{3,}(?!~)).*\n[^]*?(^\1.*$|$(?![^]))|^#{1,6} .*$|^[^\S\n]*\S.*(?:\n(?!#{1,6} |```|~~~)[^\S\n]*\S.*)*/gm;
const NOT_PROSE = /^[ \t]*(```|~~~|[|>]|[-*+] |\d+[.)] )|^ {2,}\S|^:?-+:? *\|/m;
const TABLE_HEAD = /^.{1,1000}\n[ |:-]{3,1000}\n/;
const CALL_OUT = /^> \*\*[^*]+[.!]\*\*/;

/** A figure's description means nothing without the figure. */
const FIGURE = /^!\[[^[\]]*\]\(.*\)[ \t]*$/gm;

const PROSE_PIECE = new RegExp(
  `[^]{1,${MAX_PROSE_CHARACTERS}}(?=\\s|$)|[^]{1,${MAX_PROSE_CHARACTERS}}`,
  'gu',
);
const BLOCK_PIECE = new RegExp(
  `[^]{1,${PIECE_OF_BLOCK_CHARACTERS}}(?:\\n|$)|[^]{1,${PIECE_OF_BLOCK_CHARACTERS}}`,
  'gu',
);

/** An endless list or table is cut between its lines, and each piece of a table has its head. */
function splitBlock(block: string): string[] {
  if (block.length <= MAX_BLOCK_CHARACTERS) return [block];
  const head = TABLE_HEAD.exec(block)?.[0] ?? '';
  return (block.slice(head.length).match(BLOCK_PIECE) ?? []).map((rows) => (head + rows).trimEnd());
}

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

/** A list, table or prompt belongs with what leads into it, and a scrap with what follows it. */
function belongTogether(first: Passage, second: Passage, isBlock: boolean): boolean {
  const fits = first.markdown.length + second.markdown.length < MAX_BLOCK_CHARACTERS;
  const isAfterScrap = first.text.length < SCRAP_CHARACTERS;
  return first.heading === second.heading && fits && (isBlock || isAfterScrap);
}

export function splitPassages(lesson: string): Passage[] {
  const passages: Passage[] = [];
  let heading = '';

  function add(
    markdown: string,
    kind: 'paragraph' | 'continuation' | 'standalone' | 'block',
  ): void {
    const text = plainText(markdown);
    if (!text) return;
    const isContinuation = kind === 'continuation';
    const isProse = isContinuation || kind === 'paragraph';
    const passage = { markdown, text, heading, isProse, isContinuation };

    const before = passages.at(-1);
    if (!before || !belongTogether(before, passage, kind === 'block')) {
      passages.push(passage);
      return;
    }
    before.markdown += `${isContinuation ? ' ' : '\n\n'}${markdown}`;
    before.text += ` ${text}`;
    before.isProse &&= isProse;
  }

  const markdown = quotableMarkdown(lesson.replaceAll(/\r\n?/g, '\n').replace(FIGURE, ''));
  for (const block of markdown.match(BLOCK) ?? []) {
    if (passages.length >= MAX_PASSAGES) break;
    if (/^#{1,6} /.test(block)) {
      heading = plainText(block.replace(/^#+ +(\d+\. )?/, ''));
    } else if (CALL_OUT.test(block)) {
      add(block.replace(/^> ?/gm, ''), 'standalone');
    } else if (NOT_PROSE.test(block)) {
      for (const [index, piece] of splitBlock(block).entries()) {
        add(piece, index === 0 ? 'block' : 'standalone');
      }
    } else {
      const parts = (block.match(PROSE_PIECE) ?? []).flatMap(splitParagraph);
      for (const [index, part] of parts.entries()) {
        add(part.trim(), index === 0 ? 'paragraph' : 'continuation');
      }
    }
  }
  return passages;
}
