import { hash, verify } from '@node-rs/argon2';
import type { ProfileEntity } from './profile.entity';

/** Argon2id at OWASP's recommended cost. It runs on the thread pool, off the event loop. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Keyboards differ in how they encode an accented letter. */
const normalise = (password: string) => password.normalize('NFKC');

export const hashPassword = (password: string) => hash(normalise(password), COST);

/** Takes as long for an account that is unknown, or has no password, as for any other. */
export async function verifyPassword(
  profile: ProfileEntity | null,
  password: string,
): Promise<boolean> {
  if (profile?.passwordHash) return verify(profile.passwordHash, normalise(password));
  await hashPassword(password);
  return false;
}
