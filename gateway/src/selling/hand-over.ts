import type { Caller, EmailAddress, TeamRef } from '@academy/contracts';
import type { Services } from '@academy/platform';

/** Hands a team to the account with this address. `payments` knows accounts only by id. */
export async function handOver(
  services: Services,
  team: TeamRef,
  { email }: EmailAddress,
  from: Caller,
) {
  const account = await services.call('accounts.find', from, { email });
  const manager = account && { id: account.id, emailVerified: account.emailVerified };
  await services.call('payments.hand-over-team', from, { ...team, manager });
}
