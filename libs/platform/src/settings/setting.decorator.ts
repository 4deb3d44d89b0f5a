import { Matches, ValidateBy } from 'class-validator';
import { isIP } from 'node:net';
import { isEmbeddingModel } from './embedding-model';
import { parseEndpoints } from './endpoints';

// Every setting arrives as text. `IsUrl` is of no use here: it has its own grammar, and these
// addresses must be read as `new URL` reads them.

const ValidateUrl = (name: string, test: (url: URL) => boolean, message: string) =>
  ValidateBy(
    { name, validator: { validate: (text: string) => URL.canParse(text) && test(new URL(text)) } },
    { message },
  );

export const IsHttpUrl = () =>
  ValidateUrl(
    'isHttpUrl',
    ({ protocol }) => ['http:', 'https:'].includes(protocol),
    'Must be an address that starts with http:// or https://',
  );

/** In `.env`, a `#` in the password cuts off the rest of an address that has no quotes. */
export const IsServerUrl = (scheme: string, otherScheme: string) =>
  ValidateUrl(
    'isServerUrl',
    ({ protocol }) => [`${scheme}:`, `${otherScheme}:`].includes(protocol),
    `Must be an address such as ${scheme}://user:password@host, or ${otherScheme}://. If the password has a #, put the address in quotes`,
  );

export const IsSiteUrl = () =>
  ValidateUrl(
    'isSiteUrl',
    ({ href, origin }) => /^https?:/.test(href) && href === `${origin}/`,
    'Must be an http(s) address with no path, such as https://academy.example.com',
  );

export const IsSecureUrl = () =>
  ValidateUrl(
    'isSecureUrl',
    ({ protocol, hostname }) =>
      protocol === 'https:' ||
      (protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(hostname)),
    'Must be an https:// address (http:// is for localhost only)',
  );

/** A `/`, `?` or `#` in the password ends the host early, and leaves the real one behind an `@`. */
export const IsSmtpUrl = () =>
  ValidateUrl(
    'isSmtpUrl',
    ({ protocol, hostname, pathname, search, hash }) =>
      /^smtps?:$/.test(protocol) && hostname !== '' && !(pathname + search + hash).includes('@'),
    'Must be like smtp://user:password@host:587, or start with smtps://. In the password, write / as %2F, # as %23, ? as %3F and % as %25',
  );

export const IsStripeKey = (...kinds: string[]) =>
  Matches(new RegExp(`^(${kinds.join('|')})_(test|live)_\\S+$`), {
    message: `Must start with ${kinds[0]}_test_ or ${kinds[0]}_live_`,
  });

export const IsMailSender = () =>
  Matches(/^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/, {
    message:
      'Must be an address, with or without a name, which needs no quotes: Academy <hello@example.com>',
  });

export const IsEmbeddingModel = () =>
  ValidateBy(
    { name: 'isEmbeddingModel', validator: { validate: isEmbeddingModel } },
    { message: 'Must be off, a name such as owner/model, or a folder that starts with / or ./' },
  );

export const IsHost = () =>
  ValidateBy(
    { name: 'isHost', validator: { validate: isHost } },
    { message: 'Must be an IP address or a host name' },
  );

export const IsEndpointList = () =>
  ValidateBy(
    { name: 'isEndpointList', validator: { validate: isEndpointList } },
    { message: 'Must list host:port addresses, separated by commas' },
  );

export const IsNetworkList = () =>
  ValidateBy(
    { name: 'isNetworkList', validator: { validate: isNetworkList } },
    {
      message: 'Must list addresses or ranges (10.0.0.0/8), or loopback, linklocal or uniquelocal',
    },
  );

const isHost = (text: string) => isIP(text) !== 0 || /^[a-z0-9][a-z0-9.-]*$/i.test(text);

const isEndpointList = (text: string) => parseEndpoints(text).length > 0;

const isNetworkList = (text: string) => text.split(',').every((entry) => isNetwork(entry.trim()));

function isNetwork(entry: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(entry)) return true;
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}
