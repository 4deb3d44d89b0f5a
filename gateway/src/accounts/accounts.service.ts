import { notFound, type Account, type RequestContext } from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';

/** `payments` knows users only by id, and would take any. */
export async function findAccount(
  services: ServiceClient,
  userId: string,
  context: RequestContext,
): Promise<Account> {
  const [account] = await services.call('accounts.read', context, { userIds: [userId] });
  if (!account) throw notFound('User');
  return account;
}
