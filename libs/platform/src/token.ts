import { createHash, randomBytes } from 'node:crypto';

export const newToken = () => randomBytes(32).toString('base64url');

export const sha256 = (data: string | Buffer) =>
  createHash('sha256').update(data).digest('base64url');

/** Only this is stored, so a copy of the database signs nobody in. Tokens are random: no salt. */
export const hashOfToken = (token: string) => sha256(token);
