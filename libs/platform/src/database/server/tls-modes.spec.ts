import { rootCertificates } from 'node:tls';
import { transportsFor } from './tls-modes';

// e2e/cluster/hosted-postgres.spec.ts tries the modes on a real server, which is on loopback.

const [CA] = rootCertificates;
const ROOT = `sslrootcert=${encodeURIComponent(CA)}`;

function describeTransport(transport) {
  if (!transport) return 'plain';
  if (transport.rejectUnauthorized === false) return 'unchecked';
  return transport.checkServerIdentity ? 'any name' : 'full';
}

it.each([
  ['db.test/a', undefined, ['unchecked', 'plain']],
  ['127.0.0.1/a', undefined, ['plain', 'unchecked']],
  ['db.test/a', CA, ['full']],
  ['db.test/a?sslmode=require', undefined, ['full']],
  ['db.test/a?sslmode=require', CA, ['full']],
  ['db.test/a?sslmode=require&uselibpqcompat=true', undefined, ['unchecked']],
  ['db.test/a?sslmode=verify-ca', undefined, ['full']],
  ['db.test/a?sslmode=verify-ca&sslrootcert=system', undefined, ['full']],
  ['db.test/a?sslmode=verify-ca', CA, ['any name']],
  [`db.test/a?sslmode=verify-ca&${ROOT}`, undefined, ['full']],
  [`db.test/a?sslmode=verify-ca&${ROOT}&uselibpqcompat=true`, undefined, ['any name']],
  [`db.test/a?ssl=no-verify&${ROOT}`, undefined, ['full']],
  ['db.test/a?sslmode=prefer', undefined, ['full']],
  ['db.test/a?sslmode=prefer', CA, ['full']],
  ['db.test/a?sslmode=prefer&uselibpqcompat=true', undefined, ['unchecked']],
  ['db.test/a?sslmode=allow', undefined, ['full']],
  ['db.test/a?ssl=true', undefined, ['full']],
  ['db.test/a?ssl=false', undefined, ['plain']],
  ['db.test/a?sslmode=require&host=/run/sql', undefined, ['plain']],
])('chooses the transports that the address asks for (%#)', (address, ca, kinds) => {
  expect(transportsFor(new URL(`postgres://${address}`), ca).map(describeTransport)).toEqual(kinds);
});

it('refuses a mode that is misspelt', () => {
  expect(() => transportsFor(new URL('postgres://db.test/a?sslmode=required'))).toThrow(
    'Bad setting DATABASE_URL: Its sslmode must be',
  );
});
