import type { Actor, HeldSeat, Membership, RequestContext } from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';

/** Names the account that sees a member's progress, which need not have the order's address. */
export async function membershipOf(
  services: ServiceClient,
  { ownerId, company }: HeldSeat,
  context: RequestContext<Actor>,
): Promise<Membership> {
  const [owner] = await services.call('accounts.read', context, {
    userIds: ownerId ? [ownerId] : [],
  });
  return { ownerEmail: owner?.email ?? null, company };
}
