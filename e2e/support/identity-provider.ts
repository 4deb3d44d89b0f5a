import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

/** A real OpenID provider on loopback, at which whoever `signInAs` named last is signed in. */
export async function startIdentityProvider() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const people = new Map();
  let current;

  function register(redirectUri) {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [{ client_id: 'academy', client_secret: 'a secret', redirect_uris: [redirectUri] }],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a cookie key'] },
      claims: { email: ['email', 'email_verified'], profile: ['given_name', 'family_name'] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => people.get(sub) }),
    });

    async function interact(request, response) {
      if (!current)
        return provider.interactionFinished(request, response, { error: 'access_denied' });
      const grant = new provider.Grant({ accountId: current, clientId: 'academy' });
      grant.addOIDCScope('openid email profile');
      const result = { login: { accountId: current }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    }

    const serve = provider.callback();
    server.on('request', (request, response) =>
      request.url.startsWith('/interaction/')
        ? interact(request, response)
        : serve(request, response),
    );
  }

  return {
    settings: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: 'academy', OIDC_CLIENT_SECRET: 'a secret' },
    register,
    signInAs(claims) {
      current = claims?.sub;
      people.set(current, claims);
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
