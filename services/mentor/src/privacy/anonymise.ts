import type { LearnerFacts } from '@academy/contracts';
import { english } from '../search/english';

const ADDRESS =
  /[\p{L}\p{N}._%+'-]{1,64} ?@ ?[\p{L}\p{N}.-]*\.\p{L}{2,}|[\p{L}\p{N}._%+'-]{1,64}@\p{L}[\p{L}\p{N}-]*/gu;
/** With a country or trunk code, or in North America's groups. Other runs of digits are figures. */
const PHONE =
  /(?<![\p{L}\p{N}$£€.,-])(\(?[+0](?:[ ().-]{0,2}\d){9,14}|\(?\d{3}[ ).-]{1,2}\d{3}[ .-]\d{4})(?!\d)/gu;
const LEGAL_FORM = /[\s,&]+(ltd|limited|llc|llp|plc|inc|corp|co|company|gmbh|pty)\b.*$/i;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

const PLACEHOLDERS = { e: '[e-mail]', p: '[phone]', n: '[name]' };

export const withoutPlaceholders = (text: string) =>
  Object.values(PLACEHOLDERS).reduce((rest, mark) => rest.replaceAll(mark, ''), text);

/** Matches the name in any case, with or without its accents. The text must be in NFD. */
function namePattern(name: string): RegExp {
  const letters = Array.from(name.normalize('NFD').replace(/\p{M}/gu, ''), (letter) => {
    if (/\s/.test(letter)) return '[\\s._-]*';
    return /['’]/.test(letter) ? "['’]?" : `\\u{${letter.codePointAt(0)?.toString(16)}}\\p{M}*`;
  }).join('');
  const whole = `(?<![\\p{L}\\p{M}])${letters}${name.length > 3 ? 's?' : ''}(?![\\p{L}\\p{M}])`;
  return new RegExp(UNSPACED_SCRIPT.test(name) ? letters : whole, 'giu');
}

/**
 * A question without any e-mail address or phone number, and without the learner's name or firm.
 * A name that is also an ordinary word, such as Bill, is left where it has no capital.
 */
export function anonymise(
  question: string,
  { names, firm }: Pick<LearnerFacts, 'names' | 'firm'>,
  isOrdinary: (word: string) => boolean,
): string {
  const parts = names.flatMap((name) => [name, ...name.split(/[\s-]+/)]);
  const firmParts =
    firm
      ?.split(/[^\p{L}\p{M}'’]+/u)
      .filter(
        (part) => english().count(part.toLowerCase()) === 0 && !isOrdinary(part.toLowerCase()),
      ) ?? [];
  const firms = firm
    ? [firm, firm.replace(LEGAL_FORM, ''), ...firmParts.filter((part) => part.length > 3)]
    : [];
  const secrets = [...firms, names.slice(0, 2).join(' '), ...parts]
    .filter((name) => /\p{L}.*\p{L}/u.test(name) || UNSPACED_SCRIPT.test(name))
    .sort((a, b) => b.length - a.length);

  let text = question.replace(ADDRESS, '\0e').replace(PHONE, '\0p').normalize('NFD');
  for (const secret of secrets) {
    text = text.replace(namePattern(secret), (found) => (isOrdinary(found) ? found : '\0n'));
  }
  // The marks are put in last, or a learner called Phone would have theirs replaced again.
  return text
    .replace(/\0([epn])/g, (_, kind: keyof typeof PLACEHOLDERS) => PLACEHOLDERS[kind])
    .normalize('NFC');
}
