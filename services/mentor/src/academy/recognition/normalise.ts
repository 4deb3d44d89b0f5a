import { fold } from '@academy/contracts/search';
import { correctTypo } from './correct-typo';

/** Other ways to write or say the same, applied in this order. */
const SHORTHAND: [RegExp, string][] = [
  [/\b(e[ -])?mail(s|ing)?\b/g, 'email$2'],
  [/\b(pls|plz)\b/g, 'please'],
  [/\b(thx|thank you)\b/g, 'thanks'],
  [/\bu\b/g, 'you'],
  [/\bur\b/g, 'your'],
  [/\b(wat|wot)\b/g, 'what'],
  [/\b(were|wher)(?= (is|are|can|do)\b)/g, 'where'],
  [/\bwanna\b/g, 'want to'],
  [/\b(cannot|can not)\b/g, 'cant'],
  [/\b(pw|pwd|pass word)\b/g, 'password'],
  [/\bacct\b/g, 'account'],
  [/\b(cert|sertificate)\b/g, 'certificate'],
  [/\boff line\b/g, 'offline'],
  [/\bwi fi\b/g, 'wifi'],
  [/\bplay book\b/g, 'playbook'],
  [/\bmoneyback\b/g, 'money back'],
];

/** Words that would be a subject of their own anywhere but in these phrases. */
const PHRASES: [RegExp, string][] = [
  [/\b(give|send|email) me\b/g, 'get'],
  [/\bthis (site|website|platform|training|class)\b/g, 'this course'],
  [
    /(?<=\b(a|an|my|the) (\w+ )?(receipt|invoice)) for (my |our |the )?(accountant|bookkeeper|boss|employer|expenses|records|tax purposes|taxes|work)\b/g,
    '',
  ],
];

const rewrite = (text: string, rules: [RegExp, string][]) =>
  rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);

/** The words of a text in lower case, with typos of the academy's own words corrected. */
export function normalise(text: string): string {
  const words =
    fold(text)
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const corrected = rewrite(words.join(' '), SHORTHAND).split(' ').map(correctTypo);
  return rewrite(corrected.join(' '), PHRASES);
}
