import ipaddr from 'ipaddr.js';
import type { LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';

export type Resolve = (hostname: string) => Promise<LookupAddress[]>;

/** The names that `WEBHOOK_PRIVATE_NETWORKS` takes, in ipaddr.js's words. */
const NAMED: Partial<Record<string, string[]>> = {
  loopback: ['loopback'],
  linklocal: ['linkLocal'],
  uniquelocal: ['private', 'uniqueLocal'],
};

export class PrivateAddressError extends Error {
  constructor() {
    super('It is a private address, which the setting WEBHOOK_PRIVATE_NETWORKS does not list');
  }
}

/** Keeps webhooks from being aimed at the academy's own network. */
export class AddressPolicyService {
  private readonly networks: string[];

  constructor(
    allowed: string | undefined,
    private readonly resolve: Resolve,
  ) {
    this.networks = allowed?.split(',').map((each) => each.trim()) ?? [];
  }

  allows(address: string): boolean {
    const ip = ipaddr.process(address);
    return isPublic(ip) || this.networks.some((network) => isIn(ip, network));
  }

  /** A socket looks nothing up for these, so they are checked apart. */
  refusesLiteralAddress({ hostname }: URL): boolean {
    const host = hostname.replace(/^\[|\]$/g, '');
    return isIP(host) !== 0 && !this.allows(host);
  }

  /** The socket connects to the very addresses that were checked, so a name cannot change between. */
  readonly lookup: LookupFunction = (hostname, { all }, done) => {
    this.resolve(hostname).then(
      (found) => {
        const allowed = found.filter(({ address }) => this.allows(address));
        const [first] = allowed;
        if (!first) done(new PrivateAddressError(), []);
        else if (all) done(null, allowed);
        else done(null, first.address, first.family);
      },
      (error: unknown) => {
        done(error as Error, []);
      },
    );
  };
}

type Ip = ipaddr.IPv4 | ipaddr.IPv6;

/** ipaddr.js calls whatever it has no name for unicast, and only 2000::/3 of IPv6 is handed out. */
const isPublic = (ip: Ip) =>
  ip.range() === 'unicast' && (ip.kind() === 'ipv4' || isIn(ip, '2000::/3'));

function isIn(ip: Ip, network: string): boolean {
  const ranges = NAMED[network];
  if (ranges) return ranges.includes(ip.range());

  const [address = '', bits] = network.split('/');
  const base = ipaddr.parse(address);
  return base.kind() === ip.kind() && ip.match(base, Number(bits ?? base.toByteArray().length * 8));
}
