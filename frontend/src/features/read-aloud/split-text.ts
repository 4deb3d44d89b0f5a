/** Chrome's online voices fall silent after about 15 seconds of one utterance. */
export const MAX_LENGTH = 160;
/** Each character of these scripts is a syllable or more. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const MAX_DENSE_LENGTH = 50;

/** The longest start that ends with a sentence, or else with a clause, a word or a character. */
const BREAKS = [
  /^.+(?:[.!?…؟।]["'”’)]*\s|[。！？])/u,
  /^.{20,}(?:[,;:،]\s|[，、；])/u,
  /^.+\s/u,
  /^.*\P{Surrogate}/u,
];

/** Splits one line into parts that are short enough to be spoken to their end. */
export function splitText(text: string): string[] {
  const limit = DENSE.test(text) ? MAX_DENSE_LENGTH : MAX_LENGTH;
  const parts: string[] = [];
  let rest = text;

  while (rest.length > limit) {
    const start = rest.slice(0, limit);
    const part = BREAKS.map((pattern) => pattern.exec(start)?.[0]).find(Boolean) ?? start;
    parts.push(part.trim());
    rest = rest.slice(part.length).trimStart();
  }
  return rest ? [...parts, rest] : parts;
}
