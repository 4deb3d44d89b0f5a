import { type Actor, ifUnavailable, type NamedUser, type RequestContext } from '@academy/contracts';
import type { ServiceClient } from '@academy/platform';

/** Looks these users, or API keys, up. While `accounts` is down they go by their ids. */
export async function namer(
  services: ServiceClient,
  context: RequestContext<Actor>,
  ids: (string | null | undefined)[],
): Promise<(id: string) => NamedUser> {
  const userIds = [...new Set(ids.filter((id) => typeof id === 'string'))];
  const found = await services
    .call('accounts.read', context, { userIds })
    .catch(ifUnavailable(null));
  const accounts = new Map(found?.map((account) => [account.id, account]));
  const hasStrangers = userIds.some((id) => !accounts.has(id));
  const keys = hasStrangers
    ? await services.call('admin.api-keys', context, null).catch(ifUnavailable([]))
    : [];

  return (id) => {
    const key = keys.find((each) => each.id === id);
    if (key) return { id, name: key.name, email: null, erased: false, isKey: true };

    const account = accounts.get(id);
    if (!account) return { id, name: null, email: null, erased: found !== null };
    const name = [account.firstName, account.lastName].filter(Boolean).join(' ') || account.email;
    return { id, name, email: account.email, erased: false };
  };
}
