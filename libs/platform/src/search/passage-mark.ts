import type { PassageMark } from '@academy/contracts';

const WORDS = 6;
/** Where a script has no spaces, six words could be a whole paragraph. */
const MAX_CHARACTERS = 60;

/** From the plain text with which a passage opens and closes. */
export function toPassageMark(opening: string, closing = opening): PassageMark {
  const from = Array.from(opening.split(' ').slice(0, WORDS).join(' '));
  const to = Array.from(closing.split(' ').slice(-WORDS).join(' '));
  return { from: from.slice(0, MAX_CHARACTERS).join(''), to: to.slice(-MAX_CHARACTERS).join('') };
}
