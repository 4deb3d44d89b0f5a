const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

/** The segmenter takes the full stop of these for the end of a sentence. */
const ABBREVIATION = /\b(Mr|Mrs|Ms|Dr|St|No|vs|approx|e\.g|i\.e|Fig|\p{Lu})\.$/u;

const count = (text: string, marks: RegExp) => text.match(marks)?.length ?? 0;

/** A cut here would break a quotation, a bracket or some bold text. */
const isUnfinished = (text: string) =>
  ABBREVIATION.test(text) ||
  [/\*\*/g, /["“”]/g, /`/g].some((marks) => count(text, marks) % 2 === 1) ||
  count(text, /[([]/g) > count(text, /[)\]]/g);

/** A stray mark must not make one sentence of a whole paragraph. */
const MAX_JOINED_CHARACTERS = 500;

/** The sentences of a paragraph of Markdown. */
export function splitSentences(prose: string): string[] {
  const segments = Array.from(
    segmenter.segment(prose.replaceAll('\n', ' ')),
    (each) => each.segment,
  );
  const sentences: string[] = [];
  let current = '';
  for (const segment of segments) {
    current += segment;
    if (isUnfinished(current.trimEnd()) && current.length < MAX_JOINED_CHARACTERS) continue;
    sentences.push(current.trim());
    current = '';
  }
  return current ? [...sentences, current.trim()] : sentences;
}

const POINTS_BACK = new RegExp(
  `^[*_"“]*(${[
    'it|its|this|that|these|those|they|their|them|he|she|her|his|such|each of|all of|none of|both|neither|either way',
    'but|so|and|or|yet|then|now|next|also|however|instead|otherwise|therefore|thus|hence|finally|similarly|likewise',
    'here|there,|in (this|that|other words)|for (example|instance|this|that)|as a result|on the other hand|without (it|them)',
    '(do|doing|after|with|from|all) (this|that|so|these)|another|the (same|second|third|other|last|latter|former|rest)|second|third',
  ].join('|')})\\b`,
  'i',
);

/** "It is wise to…" points at nothing. */
const EMPTY_IT = /^it(?: is|'s|’s| can be| may be| helps| pays| takes)\b[^.]{0,40}?\b(to|that)\b/i;

/** Whether a text points back at what came before it, and so makes little sense alone. */
export const refersBack = (text: string) => POINTS_BACK.test(text) && !EMPTY_IT.test(text);

const GOES_ON = [
  /^[^.?!]*\b(also|again|(though|too|instead|as well)[,.])/i,
  // "To know that", "Write them down", "When this happens", "If the first number is".
  /^[*_]*(\w+ ){1,4}((it|that|this|there)[,.]|(it|them|this|these|those|that happens|the (first|second|third))\b)/i,
  /^(some|others|most|a few|one|two|three) (would|will|are|is|things)\b/i,
];

/** Whether its first sentence seems to add to something. This errs towards yes. */
const goesOn = (text: string) => GOES_ON.some((sign) => sign.test(text));

const POINTS_AT_THE_PAGE =
  /\b(above|below)[,.:]|\b(the|this) (exercise|figure|picture|screenshot)\b/i;
const IS_PART_OF_A_STORY = /\b(he|she|his|her)\b/i;

/** Whether a text reads as the middle of something, even if it does not open by pointing back. */
export const needsContext = (text: string) =>
  refersBack(text) ||
  goesOn(text) ||
  POINTS_AT_THE_PAGE.test(text) ||
  IS_PART_OF_A_STORY.test(text);
