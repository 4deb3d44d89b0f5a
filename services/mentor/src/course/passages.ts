import { plainText, quotableMarkdown } from '@academy/platform';

/** A paragraph of a lesson, with any list, table or prompt that it leads into. */
export interface Passage {
  markdown: string;
  text: string;
  /** The heading that it comes under. Empty before the first. */
  heading: string;
  /** Only running text can be cut between its sentences. */
  isProse: boolean;
}

/** These bound the work that an odd lesson can cause. Real ones stay far below both. */
const MAX_CHARACTERS = 2500;
const MAX_PASSAGES = 1000;

/** Fenced code, which may have blank lines in it, or a heading, or lines up to the next gap. */
const BLOCK =
  /^(`{3,}|~{3,}).*\n[^]*?(^\1.*$|$(?![^]))|^#{1,6} .*$|^[^\S\n]*\S.*(?:\n(?!#{1,6} |```|~~~)[^\S\n]*\S.*)*/gm;
const PIECE = new RegExp(`[^]{1,${MAX_CHARACTERS}}(?=\\s|$)|[^]{1,${MAX_CHARACTERS}}`, 'gu');
const NOT_PROSE = /^\s*(```|~~~|[|>]|[-*+] |\d+[.)] )/m;
const CALL_OUT = /^> \*\*[^*]+[.!]\*\*/;

export function splitPassages(lesson: string): Passage[] {
  const passages: Passage[] = [];
  let heading = '';

  const blocks = quotableMarkdown(lesson).replaceAll(/\r\n?/g, '\n').match(BLOCK) ?? [];
  for (const block of blocks.flatMap((each) => each.match(PIECE) ?? [])) {
    if (passages.length === MAX_PASSAGES) break;
    if (/^#{1,6} /.test(block)) {
      heading = block.replace(/^#+ +(\d+\. )?/, '').trim();
      continue;
    }
    const isProse = !NOT_PROSE.test(block);
    const before = passages.at(-1);
    const own = CALL_OUT.test(block) ? block.replace(/^> ?/gm, '') : block;
    const text = plainText(own);
    const follows = before?.heading === heading && !isProse && own === block;

    if (follows && before.markdown.length < MAX_CHARACTERS) {
      Object.assign(before, {
        markdown: `${before.markdown}\n\n${own}`,
        text: `${before.text} ${text}`,
        isProse,
      });
    } else if (text) {
      passages.push({ markdown: own, text, heading, isProse });
    }
  }
  return passages;
}

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

export const splitSentences = (prose: string): string[] =>
  Array.from(sentences.segment(prose.replaceAll('\n', ' ')), ({ segment }) => segment.trim());

/** Whether it points back at what came before, and so makes little sense alone. */
export const refersBack = (text: string) =>
  /^(\*\*)?(it|its|this|that|these|those|they|their|he|she|her|his|but|so|and|then|both|without them|the (second|third|other))\b/i.test(
    text,
  );

export const isExercise = ({ text }: Passage) =>
  /^(spend|allow|take|give yourself) .{0,20}\b(minutes|hour)\b/i.test(text);
