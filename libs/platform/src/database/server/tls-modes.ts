import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { OperatorError } from '../../operator-error';
import { readCertificates, readSettingFile } from '../../settings/certificates';

/** How to connect: with these TLS options, or unencrypted. */
export type Transport = ConnectionOptions | false;

/** The parameters that are read here. `pg` must not see them, or its own reading would win. */
export const TLS_PARAMETERS = [
  'ssl',
  'sslmode',
  'sslrootcert',
  'sslcert',
  'sslkey',
  'sslpassword',
  'uselibpqcompat',
];

/** The values of `pg`'s own parameter `ssl` that do not mean `verify-full`. */
const MODE_OF_SSL: Record<string, string> = {
  '0': 'disable',
  false: 'disable',
  'no-verify': 'no-verify',
};

/**
 * The transports that the address allows, in the order to try them. As in `pg`, and unlike in libpq,
 * a mode that asks for TLS insists on it and checks the certificate: unchecked, anyone on the way can
 * read along. Only an address that asks for nothing has a second transport.
 */
export function transportsFor(url: URL, caSetting?: string): Transport[] {
  const { searchParams: parameters } = url;
  const host = parameters.get('host') ?? decodeURIComponent(url.hostname);
  if (host.startsWith('/')) return [false];

  const mode = readTlsMode(parameters, caSetting);
  if (mode === 'disable') return [false];

  const ca = readAuthorities(parameters, caSetting);
  const full = { ca, ...clientCertificate(parameters) };
  const anyName = { ...full, checkServerIdentity: () => undefined };
  const unchecked = { ...full, rejectUnauthorized: false };
  const asLibpq = parameters.get('uselibpqcompat') === 'true';

  switch (mode) {
    case undefined:
      // On loopback, TLS would cost time and protect nothing.
      return isLoopback(host) && parameters.get('channel_binding') !== 'require'
        ? [false, unchecked]
        : [unchecked, false];
    case 'no-verify':
      return [unchecked];
    case 'prefer':
    case 'require':
      if (!asLibpq) return [full];
      return [ca ? anyName : unchecked];
    case 'verify-ca':
      // A public authority signs for anyone, so there only the name tells servers apart.
      return [ca && (caSetting || asLibpq) ? anyName : full];
    case 'allow':
    case 'verify-full':
      return [full];
    default:
      throw new OperatorError(
        'Bad setting DATABASE_URL: Its sslmode must be disable, allow, prefer, require, verify-ca, verify-full or no-verify.',
      );
  }
}

function readTlsMode(parameters: URLSearchParams, caSetting?: string): string | undefined {
  const mode = parameters.get('sslmode');
  const ssl = parameters.get('ssl');
  if (mode) return mode;
  if (['sslrootcert', 'sslcert', 'sslkey'].some((name) => parameters.get(name)))
    return 'verify-full';
  if (ssl) return MODE_OF_SSL[ssl] ?? 'verify-full';
  if (caSetting || parameters.get('sslnegotiation') === 'direct') return 'verify-full';

  // `pg` takes `allow` in the variable for no wish at all.
  const { PGSSLMODE } = process.env;
  return PGSSLMODE && PGSSLMODE !== 'allow' ? PGSSLMODE : undefined;
}

const isLoopback = (host: string) =>
  ['', 'localhost', '[::1]'].includes(host) || (isIP(host) === 4 && host.startsWith('127.'));

/** None means the authorities that Node trusts. */
function readAuthorities(parameters: URLSearchParams, caSetting?: string): string[] | undefined {
  if (caSetting) return readCertificates('DATABASE_CA_FILE', caSetting);
  const file = parameters.get('sslrootcert');
  if (file && file !== 'system') return readCertificates('DATABASE_URL (sslrootcert)', file);
  return undefined;
}

function clientCertificate(parameters: URLSearchParams): ConnectionOptions {
  const read = (name: string) => {
    const path = parameters.get(name);
    return path ? readSettingFile(`DATABASE_URL (${name})`, path) : undefined;
  };
  return {
    cert: read('sslcert'),
    key: read('sslkey'),
    passphrase: parameters.get('sslpassword') ?? undefined,
  };
}
