import { withoutComments } from '@academy/contracts/markdown';
import { createParagraphSearch } from '../../../../shared/markdown/find-paragraph';

export interface Paragraph {
  text: string;
  /** Its first words, as many as set it apart from the paragraphs before it. */
  opening: string;
}

const FEWEST_WORDS = 8;
/** The server takes 500. */
const MAX_CHARACTERS = 400;

const FENCED_CODE = /^ {0,3}(```|~~~)[^]*?^ {0,3}\1.*$/gm;
const HEADING = /^ {0,3}#{1,6}[ \t].*$/gm;
const LINE_MARKS = /^(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t]|\[[ x]\]|\[![^\]\n]*\][+-]?))+/gm;
/** Pictures, tags, marks of footnotes, the addresses of links, and emphasis. */
const UNSEEN =
  /!\[[^\][]*\]\([^()]*\)|<\/?[a-z][^<>]*>|\[\^[^\][]*\]|\]\([^()]*\)|[*`[\]]|\b_+|_+\b/gi;

const toPlainText = (block: string) =>
  block
    .replace(LINE_MARKS, '')
    .replace(UNSEEN, '')
    .replace(/&#?\w+;|:?-{3,}:?|\|/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** The paragraphs that a quick question can follow. A list, table or quote counts as one. */
export function listParagraphs(markdown: string): Paragraph[] {
  const texts = withoutComments(markdown)
    .replace(FENCED_CODE, '')
    .replace(HEADING, '')
    .split(/\n\s*\n/)
    .filter((block) => !/^\s*\[[^\]]+\]:/.test(block))
    .map(toPlainText);
  const search = createParagraphSearch(texts);

  return texts.flatMap((text, index) => {
    const words = text.slice(0, MAX_CHARACTERS).toWellFormed().split(' ');
    for (let count = Math.min(FEWEST_WORDS, words.length); count <= words.length; count++) {
      const opening = words.slice(0, count).join(' ');
      if (search(opening) === index) return [{ text, opening }];
    }
    // It has no words, or only those of an earlier paragraph.
    return [];
  });
}
