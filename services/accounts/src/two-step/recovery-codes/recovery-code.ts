import { sha256 } from '@academy/platform';
import { randomInt } from 'node:crypto';
import { normalizeCode } from '../typed-code';

/** Crockford's base 32, which has no two characters that look alike. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const CODES = 10;

const newGroup = () =>
  Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** Each has 80 random bits, so a fast hash is enough. */
export const newRecoveryCodes = () =>
  Array.from({ length: CODES }, () => Array.from({ length: 4 }, newGroup).join('-'));

export function hashRecoveryCode(userId: string, typed: string): string {
  const code = normalizeCode(typed).replaceAll('o', '0').replaceAll(/[il]/g, '1');
  return sha256(`${userId} ${code}`);
}
