import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const CLIENT = { client_id: '1234-abc.apps.example.com', client_secret: 'made-up_secret' };

/** Google compares Basic credentials as they come, so it knows no client whose id was encoded. */
const hasEncodedCredentials = ({ headers: { authorization = '' } }) =>
  authorization.startsWith('Basic ') && atob(authorization.slice('Basic '.length)).includes('%');

/** A real OpenID provider on loopback, at which whoever `signInAs` named last is signed in. */
export async function startIdentityProvider() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const people = new Map();
  let current;
  let refusals = [];

  function register(redirectUri) {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [{ ...CLIENT, redirect_uris: [redirectUri] }],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a cookie key'] },
      claims: {
        email: ['email', 'email_verified', 'xms_edov'],
        profile: ['given_name', 'family_name'],
      },
      features: { devInteractions: { enabled: false }, rpInitiatedLogout: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => people.get(sub) }),
    });

    async function interact(request, response) {
      if (!current)
        return provider.interactionFinished(request, response, { error: 'access_denied' });
      const grant = new provider.Grant({ accountId: current, clientId: CLIENT.client_id });
      grant.addOIDCScope('openid email profile');
      const result = { login: { accountId: current }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    }

    const serve = provider.callback();
    server.on('request', (request, response) => {
      if (hasEncodedCredentials(request)) response.writeHead(401).end('{"error":"invalid_client"}');
      else if (request.url === '/token' && refusals.length > 0)
        response.writeHead(400).end(JSON.stringify({ error: refusals.shift() }));
      else if (request.url.startsWith('/interaction/')) interact(request, response);
      else serve(request, response);
    });
  }

  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    register,
    signInAs(claims) {
      current = claims?.sub;
      people.set(current, claims);
    },
    /** Answers the next requests for a token with these errors. */
    refuseNext(...errors) {
      refusals = errors;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
