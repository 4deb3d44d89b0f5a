import { isSameAddress } from '../../shared/account/same-address';
import { isLocalPath } from '../../shared/lib/paths';
import { createStorageItem, isShapedLike } from '../../shared/lib/storage-item';

const SHAPE = { email: '', returnTo: '' };

const storage = createStorageItem('localStorage', 'academy.after-reset', (value) =>
  isShapedLike(SHAPE, value),
);

/** The mailed link opens in another tab, which cannot see where the visitor was going. */
export function storeReturnTo(email: string, returnTo: string) {
  storage.write(returnTo === '/' ? null : { email, returnTo });
}

/** Only for the account that asked, as the address may hold a token of theirs. */
export function takeReturnTo(email: string): string {
  const asked = storage.read();
  if (!asked || !isSameAddress(asked.email, email)) return '/';

  storage.write(null);
  return isLocalPath(asked.returnTo) ? asked.returnTo : '/';
}
