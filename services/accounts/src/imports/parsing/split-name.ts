export interface Name {
  firstName: string;
  lastName: string;
}

const wordSet = (words: string) => new Set(words.split(' '));

const TITLES = wordSet('mr mrs ms miss mx dr dra prof herr frau mme mlle sra dott dipl-ing dr-ing');
const SUFFIXES = wordSet('jr sr ii iii iv phd md mba msc bsc esq cpa dds jd rn pmp cfa llm');
/** They begin a last name, as in "van der Berg". */
const PARTICLES = wordSet('van von vom zu de del della der den di da das do dos du la le ten ter');

const bare = (word: string) => word.toLowerCase().replace(/[.,]/g, '');
const isSuffix = (word: string) => SUFFIXES.has(bare(word));
const isParticle = (word = '') => PARTICLES.has(word.toLowerCase());
const isCapitals = (text: string) => text === text.toUpperCase() && text !== text.toLowerCase();

/** The shapes of degrees and licences: ACCA, SHRM-CP, MEd, CEng, PharmD and Dipl.-Ing. */
const LETTERS_AFTER_NAME =
  /^([A-Z.®-]{2,9}|[A-Z]\.?[A-Z][a-z]{1,4}\.?|[A-Z][a-z]{1,4}\.?[A-Z]\.?|Dipl\.\S*)$/;

/** A subject after a title, as in "Dr. med." and "Dr. rer. nat.". */
const SUBJECT = /^(med|dent|vet|phil|jur|rer|nat|pol|oec)\.$/;

function wordsWithoutTitles(text: string): string[] {
  const words = text.split(/\s+/).filter(Boolean);
  const isTitle = (word = '') => TITLES.has(bare(word)) || SUBJECT.test(word);
  while (words.length > 1 && isTitle(words[0])) words.shift();
  return words;
}

/** "PhD" after any name, or other capitals after a whole one: "Ana Silva, ACCA". */
function isCredential(part: string, name: string): boolean {
  const words = part.split(/\s+/);
  if (words.every(isSuffix)) return true;
  const isInitial = bare(part).length === 1;
  const isWholeName = name.split(/\s+/).filter((word) => !isParticle(word)).length > 1;
  // In "SILVA COSTA, ANA", capitals say nothing.
  if (isInitial || !isWholeName || (isCapitals(name) && isCapitals(part))) return false;
  return words.every((word) => isSuffix(word) || LETTERS_AFTER_NAME.test(word));
}

function startOfLastName(words: string[]): number {
  let start = words.findLastIndex((word) => !isSuffix(word));
  while (start > 1 && isParticle(words[start - 1])) start--;
  return Math.max(start, 1);
}

/** Where the last name comes first: "De Luca Anna", or "MARTIN DUPONT Anne" in capitals. */
function endOfLastName(words: string[]): number {
  const afterCapitals = words.findIndex((word) => !isCapitals(word));
  const afterParticles = words.findIndex((word) => !isParticle(word)) + 1;
  return Math.min(Math.max(afterCapitals, afterParticles, 1), words.length - 1);
}

/** Reads "Ana María Lee", "Lee, Ana" and "Dr Ana Lee, PhD". What follows a name stays with the last name. */
export function splitName(full: string, lastComesFirst = false): Name {
  // Such as pronouns or a department.
  const [note = ''] = / \([^()]*\)$/.exec(full) ?? [];
  const [name = '', ...rest] = full
    .slice(0, full.length - note.length)
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const credentials = rest.filter((part) => isCredential(part, name));
  const given = rest.filter((part) => !credentials.includes(part)).join(' ');
  const named = (first: string[], last: string[]) => ({
    firstName: first.join(' '),
    lastName: [last.join(' '), ...credentials].filter(Boolean).join(', ').concat(note).trim(),
  });

  const words = wordsWithoutTitles(name);
  if (given) return named(wordsWithoutTitles(given), words);
  if (lastComesFirst && words.length > 1) {
    const end = endOfLastName(words);
    return named(words.slice(end), words.slice(0, end));
  }
  const start = startOfLastName(words);
  return named(words.slice(0, start), words.slice(start));
}
