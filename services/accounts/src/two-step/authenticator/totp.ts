import { Secret, TOTP } from 'otpauth';
import { normalizeCode } from '../typed-code';

// SHA-1, six digits and 30 seconds are the defaults, and all that some apps support.

export const newTotpSecret = () => new Secret({ size: 20 }).base32;

/** Apps read a colon as the end of the issuer's name. */
export const toTotpUri = (secret: string, issuer: string, label: string) =>
  new TOTP({ secret, issuer: issuer.replaceAll(':', ''), label }).toString();

/**
 * The number of the 30 seconds that the code is for, or null if it is wrong. The code before and the
 * code after count too, for slow typing and a phone's clock.
 */
export function findCounter(secret: string, typed: string, now: Date): number | null {
  const token = normalizeCode(typed);
  if (!/^\d{6}$/.test(token)) return null;

  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const offset = totp.validate({ token, timestamp, window: 1 });
  return offset === null ? null : totp.counter({ timestamp }) + offset;
}
