import type { Span, TextMap } from '../../shared/markdown/text-map';

/** Words that the app adds to a lesson, such as "Prompt" and "Tip", and that no quotation has. */
const LABELS = '[data-label], .call-out-title.label';
const PUNCTUATION = /[^\p{L}\p{N}\s]/u;

const toLetters = (text: string) =>
  Array.from(text, (character) => character.normalize('NFKD').toLowerCase())
    .join('')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The lesson's letters and digits as its author wrote them, and where on the page each one is. */
function spellOut({ text, runs }: TextMap) {
  let letters = '';
  const spans: Span[] = [];

  function add(written: string, span: Span) {
    letters += toLetters(written);
    while (spans.length < letters.length) spans.push(span);
  }

  for (const [index, { node, start, end }] of runs.entries()) {
    if (node.parentElement?.closest(LABELS)) continue;
    const original = node.parentElement?.dataset.original;
    if (original === undefined) {
      for (const { 0: character, index: at } of text.slice(start, end).matchAll(/./gsu)) {
        add(character, { start: start + at, end: start + at + character.length });
      }
    } else if (runs[index - 1]?.node !== node) {
      // A prompt that is filled in for the learner has other words, so it is marked as a whole.
      add(original, { start, end: runs.findLast((run) => run.node === node)?.end ?? end });
    }
  }
  return { letters, spans };
}

function withPunctuation(text: string, { start, end }: Span): Span {
  while (PUNCTUATION.test(text.charAt(start - 1))) start--;
  while (PUNCTUATION.test(text.charAt(end))) end++;
  return { start, end };
}

/** The passage that begins and ends with these words. Only letters and digits are compared. */
export function findPassage(map: TextMap, from: string, to: string): Span | null {
  const opening = toLetters(from);
  const closing = toLetters(to);
  if (!opening || !closing) return null;

  const { letters, spans } = spellOut(map);
  const openingAt = letters.indexOf(opening);
  const closingAt = letters.indexOf(closing, openingAt);
  if (openingAt < 0 || closingAt < 0) return null;

  const first = spans[openingAt];
  const last = spans[Math.max(openingAt + opening.length, closingAt + closing.length) - 1];
  return first && last ? withPunctuation(map.text, { start: first.start, end: last.end }) : null;
}
