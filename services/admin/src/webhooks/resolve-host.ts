import { lookup } from 'node:dns/promises';
import type { Resolve } from './address-policy.service';

const underWay = new Map<string, ReturnType<Resolve>>();

/** Node has two threads for lookups. Shared, a name that hangs takes one of them and not both. */
export const resolveHost: Resolve = (hostname) => {
  const found =
    underWay.get(hostname) ??
    lookup(hostname, { all: true }).finally(() => underWay.delete(hostname));
  underWay.set(hostname, found);
  return found;
};
