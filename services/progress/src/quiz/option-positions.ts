import type { ShownQuestion } from '@academy/contracts';

// Recognises the wording that makes sense only while options keep their places.

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'iu');

const QUANTIFIER = '(all|none|both|neither|any|either)( (one|two|three|four|five))?';
const NOUN = '(option|answer|choice|statement|response)s?';
const TRUTH_WORD = '((is|are) )?(correct|true|right|false|wrong|incorrect|apply|applies)';
const LABEL = String.raw`\(?([a-f1-6]|i{1,3}|iv)\)?`;
const LABELS = `${LABEL}((, ?| ?[&+] ?|,? (and|or|nor|but not|y|et|und) )${LABEL})+`;
const ORDINAL = '(first|second|third|fourth|fifth|sixth|last)';

const NAMES_OTHER_OPTIONS = anyOf(
  `^((both|either|neither|only|all of) )?(${NOUN} )?${LABELS}( only| both)?( ${TRUTH_WORD})?$`,
  `^(both|either|neither) (${NOUN} )?${LABELS}[,:;]`,
  `^(both|either|neither) ${NOUN} ${LABELS}`,
  `^(only (${NOUN} )?[a-f]|(${NOUN} )?[a-f] only)( ${TRUTH_WORD})?$`,
  `^((both|either|neither|only) (of )?)?the ${ORDINAL} (two|three|(and|or|nor) (the )?${ORDINAL})( ${NOUN})?( ${TRUTH_WORD})?$`,
);

/** Such as "Option B overlooks the cost". The capital keeps "answer a customer" out. */
const CITES_AN_OPTION = new RegExp(
  String.raw`\b([Oo]ption|[Aa]nswer|[Cc]hoice)s? (is )?\(?[A-F1-6](?![\w/%]|[.,]\d)|\b[Tt]he ${ORDINAL} (option|choice)\b`,
);

const POINTS_UP_OR_DOWN = anyOf(
  `^${QUANTIFIER}( of)?( the| these| those)?( ${NOUN})?( listed| mentioned)? (above|below)($|[,:;-]| ${NOUN}| ${TRUTH_WORD}| mentioned| listed)`,
  String.raw`\bof the (above|below|foregoing|preceding|previous)($|[,:;]| ${NOUN}| ${TRUTH_WORD})`,
  String.raw`^(tod[ao]s|ningun[ao]|nenhuma|ambas)\b.* (anteriores|acima)\b`,
  String.raw`^(toutes|aucune)\b.* (ci-dessus|précédentes)`,
  String.raw`^(alle|keine|beide)s?\b.* (oben|obigen|genannten)\b`,
);

const SUMS_UP = anyOf(
  `^${QUANTIFIER}( of)?( the| these| those| them)?( others?)?( ${NOUN})?( listed| given)?( ${TRUTH_WORD})?$`,
  `^${QUANTIFIER} of (these|them|those)( ${NOUN})?([,:;]| [-–—(])`,
  `^${QUANTIFIER} of (these|them|those) \\p{L}+$`,
  "^(other|something else|not sure|not applicable|(i )?(do not|don['’]t) know)$",
);

/** Without Markdown's emphasis, extra spaces or a final full stop. */
const plain = (text: string) =>
  text.replace(/[*_]/g, '').replace(/\s+/g, ' ').trim().replace(/[.!]$/, '');

/** "A) …", "B) …" and so on, which the author has lettered or numbered in the text itself. */
const areLabelled = (options: string[]) =>
  options.every((option, index) =>
    new RegExp(String.raw`^\(?(${'abcdef'.charAt(index)}|${index + 1})[.)] \S`, 'i').test(option),
  );

/** Whether any text of the question, such as "Both A and B", names an option by its place. */
export function needsWrittenOrder({ question, options, explanation }: ShownQuestion): boolean {
  return (
    options.some((option) => NAMES_OTHER_OPTIONS.test(plain(option))) ||
    [question, explanation].some((text) => CITES_AN_OPTION.test(text)) ||
    areLabelled(options)
  );
}

/** Such as "Both of the above", which other options must not cross. */
export const pointsUpOrDown = (option: string) => POINTS_UP_OR_DOWN.test(plain(option));

/** Such as "None of these". */
export const staysInPlace = (option: string) =>
  pointsUpOrDown(option) || SUMS_UP.test(plain(option));
