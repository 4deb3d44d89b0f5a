import type { Actor, EmailAddress, RequestContext, TeamRef } from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';

/** Hands a team to the account with this address. `payments` knows accounts only by id. */
export async function handOver(
  services: ServiceClient,
  team: TeamRef,
  { email }: EmailAddress,
  context: RequestContext<Actor>,
) {
  const account = await services.call('accounts.find', context, { email });
  const manager = account && { id: account.id, emailVerified: account.emailVerified };
  await services.call('payments.hand-over-team', context, { ...team, manager });
}
