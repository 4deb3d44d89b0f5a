import { isSameAddress } from '../../shared/account/same-address';
import { isLocalPath } from '../../shared/lib/paths';
import { isShapedLike, stored } from '../../shared/lib/stored';

const MODEL = { email: '', returnTo: '' };

const kept = stored('localStorage', 'academy.after-reset', (value) => isShapedLike(MODEL, value));

/** The mailed link opens in another tab, which cannot see where the visitor was going. */
export function keepReturnTo(email: string, returnTo: string) {
  kept.write(returnTo === '/' ? null : { email, returnTo });
}

/** Only for the account that asked, as the address may hold a token of theirs. */
export function takeReturnTo(email: string): string {
  const asked = kept.read();
  if (!asked || !isSameAddress(asked.email, email)) return '/';

  kept.write(null);
  return isLocalPath(asked.returnTo) ? asked.returnTo : '/';
}
