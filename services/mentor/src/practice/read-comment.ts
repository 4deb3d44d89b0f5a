import { fold } from '@academy/contracts/search';

const MAX_COMMENT_CHARACTERS = 800;
const MAX_QUOTE_CHARACTERS = 300;
/** How much of what a model quotes must be in one passage for that to be what it meant. */
const LEAST_SHARE = 0.6;

const QUOTE_LINE = /^[*_\s-]*quote[*_ ]*:[*_ ]*(.*)$/im;
const COMMENT_LABEL = /^[*_\s-]*comment[*_ ]*:[*_ ]*/im;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

const toWords = (text: string) =>
  Array.from(segmenter.segment(fold(text)))
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);

const shorten = (text: string, max: number) =>
  text.length > max ? `${text.slice(0, max).toWellFormed()}…` : text;

/**
 * Splits a model's reply into its comment and its quotation. Models misquote, so the quotation that
 * is shown is the learner's own passage that it comes from, and one that matches none is dropped.
 */
export function readComment(reply: string, passages: string[]) {
  const quoted = QUOTE_LINE.exec(reply)?.[1] ?? '';
  const rest = reply.replace(QUOTE_LINE, '');
  const comment = (rest.split(COMMENT_LABEL)[1] ?? rest).trim();
  const passage = findPassage(quoted, passages);
  return {
    quote: passage === undefined ? null : shorten(passage, MAX_QUOTE_CHARACTERS),
    comment: shorten(comment, MAX_COMMENT_CHARACTERS),
  };
}

function findPassage(quoted: string, passages: string[]): string | undefined {
  const words = new Set(toWords(quoted));
  if (words.size === 0 || (words.size === 1 && words.has('none'))) return undefined;

  let best: { passage: string; shared: number } | undefined;
  for (const passage of passages) {
    const own = new Set(toWords(passage));
    const shared = [...words].filter((word) => own.has(word)).length;
    // A quotation may run over several passages, and then holds the whole of each.
    const isSource = shared >= LEAST_SHARE * words.size || (shared === own.size && shared > 2);
    if (isSource && shared > (best?.shared ?? 0)) best = { passage, shared };
  }
  return best?.passage;
}
