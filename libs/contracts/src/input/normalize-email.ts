import { domainToASCII, domainToUnicode } from 'node:url';

/** Full-width and half-width forms, and the ligatures that come with text copied from a PDF. */
const PRESENTATION_FORMS = /[\uFF01-\uFFEE\uFB00-\uFB06]+/g;
const APOSTROPHES = /[\u2018\u2019\u201B\u2032\u00B4\u02B9\u02BB\u02BC]/g;
const HYPHENS = /[\u2010\u2011]/g;
const IDEOGRAPHIC_STOPS = /\u3002/g;
/** Node 20 reads it as `ss` in a domain, and `strasse.de` is not `straße.de`. */
const CAPITAL_SHARP_S = /\u1E9E/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Some Persian and Indic domains are spelt with a joiner. */
const INVISIBLE_BUT_JOINERS = /(?![\u200C\u200D])\p{Default_Ignorable_Code_Point}/gu;

/** Anything else would be read as part of a URL: `example.com/x` as `example.com`. */
const DOMAIN_CHARACTERS = /^[a-z\d.\-\P{ASCII}]+$/u;

/** Most addresses are like this, and in their stored form already. */
const PLAIN_ADDRESS = /^[a-z\d._+-]+@(?:(?!xn--)[a-z\d-]+\.)+[a-z]+$/;

/** Far above the 254 characters of an address. Punycode takes quadratic time. */
const MAX_LENGTH = 1000;

/**
 * The one form in which an address is stored and compared, so that one mailbox is one account.
 * It undoes what keyboards, browsers and word processors do to an address. It keeps the dots and
 * plus tags that some providers ignore, as others do not. What is no address stays no address.
 */
export function normalizeEmail(address: string): string {
  if (address.length > MAX_LENGTH || PLAIN_ADDRESS.test(address)) return address;

  const text = address
    .replace(INVISIBLE_BUT_JOINERS, '')
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'))
    .replace(APOSTROPHES, "'")
    .replace(HYPHENS, '-')
    .replace(CAPITAL_SHARP_S, 'ß')
    .replace(IDEOGRAPHIC_STOPS, '.');
  const at = text.lastIndexOf('@');
  if (at < 0) return normalizeCase(text).trim();
  return `${normalizeCase(text.slice(0, at)).trimStart()}@${normalizeDomain(text.slice(at + 1))}`;
}

/** In its own script, as its owner knows it. Mail is addressed to its `xn--` form. */
function normalizeDomain(domain: string): string {
  const spellings = [domain, domain.replace(INVISIBLE, '')].map((each) =>
    each.trimEnd().replace(/(?<!\.)\.$/, ''),
  );
  for (const spelling of spellings) {
    const ascii = DOMAIN_CHARACTERS.test(spelling.toLowerCase()) && domainToASCII(spelling);
    if (!ascii) continue;
    // A form that hides a character, or that stands for another domain, would mislead.
    const visible = domainToUnicode(ascii).replace(INVISIBLE, '');
    return domainToASCII(visible) === ascii ? visible : ascii;
  }
  return normalizeCase(domain).trimEnd();
}

const normalizeCase = (text: string) => text.replace(INVISIBLE, '').toLowerCase().normalize('NFC');

/** A search in which each address, or `xn--` domain, is spelt as it is stored. */
export const normalizeEmailsInSearch = (search: string) =>
  search.replace(/\S+/g, (word) => {
    if (/[@\uFF20]/.test(word)) return normalizeEmail(word);
    return /xn--/i.test(word) ? normalizeDomain(word) : word;
  });
