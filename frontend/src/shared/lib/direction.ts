const WORDS = /\p{L}[\p{L}\p{M}]*/gu;
const RIGHT_TO_LEFT =
  /^[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const ENOUGH_WORDS = 0.4;
const SAMPLE_CHARACTERS = 2000;

/**
 * For an element's `dir`. `auto` looks only at the first letter, so it would turn an Arabic sentence
 * around if it began with "ChatGPT". A text with no letters takes the direction of what is around it.
 */
export function detectDirection(text = ''): 'ltr' | 'rtl' | undefined {
  const words = text.slice(0, SAMPLE_CHARACTERS).match(WORDS);
  if (!words) return undefined;

  const share = words.filter((word) => RIGHT_TO_LEFT.test(word)).length / words.length;
  return RIGHT_TO_LEFT.test(words[0]) || share >= ENOUGH_WORDS ? 'rtl' : 'ltr';
}

/** For an author's text within a sentence of ours, so that its punctuation stays at its own end. */
export const isolated = (text = '') =>
  detectDirection(text) === 'rtl' ? `\u2067${text}\u2069` : text;
