import { execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A private authority, and a server's certificate from it for the name `localhost` alone. Returns
 * the paths of the files. `owner` is the user that the server runs as.
 */
export function makePrivateCa(folder, owner) {
  const [ca, caKey, certificate, key] = ['ca', 'ca-key', 'server', 'server-key'].map((name) =>
    join(folder, `${name}.pem`),
  );
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  const issue = (...args) =>
    execFileSync('openssl', [...request.split(' '), ...args], { stdio: 'pipe' });

  issue('-subj', '/CN=Private CA', '-out', ca, '-keyout', caKey);
  issue(
    '-subj',
    '/CN=localhost',
    '-addext',
    'subjectAltName=DNS:localhost',
    '-CA',
    ca,
    '-CAkey',
    caKey,
    '-out',
    certificate,
    '-keyout',
    key,
  );
  if (owner) chownSync(key, owner.uid, owner.gid);
  return { ca, certificate, key };
}
