import * as oauth from 'oauth4webapi';
import { ProviderRefusal } from './provider-requests';

export const basicCredentials = (clientId: string, secret: string) =>
  btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(secret)}`);

/** The library's own also encodes `-`, `_` and `.`, which Google and others do not decode. */
const clientSecretBasic =
  (secret: string): oauth.ClientAuth =>
  (_server, client, _body, headers) => {
    headers.set('authorization', `Basic ${basicCredentials(client.client_id, secret)}`);
  };

/** The body comes first, as providers agree on how it is encoded. */
function listAuthMethods(server: oauth.AuthorizationServer, secret?: string): oauth.ClientAuth[] {
  if (!secret) return [oauth.None()];

  const offered = server.token_endpoint_auth_methods_supported ?? ['client_secret_basic'];
  const post = oauth.ClientSecretPost(secret);
  const basic = clientSecretBasic(secret);
  if (!offered.includes('client_secret_basic')) return [post];
  return offered.includes('client_secret_post') ? [post, basic] : [basic];
}

/** A way of presenting the secret was refused, and then the code was no longer good. */
export class SpentCodeError extends Error {}

/**
 * Presents the client's secret in a way that the provider takes. Its document lists what it can do,
 * and not what this client was registered for, so a refusal leads to the next way.
 */
export class TokenEndpoint {
  private readonly offered: oauth.ClientAuth[];
  private methods: oauth.ClientAuth[];

  constructor(server: oauth.AuthorizationServer, secret?: string) {
    this.offered = listAuthMethods(server, secret);
    this.methods = this.offered;
  }

  /**
   * Returns a successful answer, whose way is the first from then on. The flow that follows a
   * `SpentCodeError` may end at another gateway, so it starts with the last way whatever is known here.
   */
  async request(
    send: (method: oauth.ClientAuth) => Promise<Response>,
    isRetry = false,
  ): Promise<Response> {
    const refusals: ProviderRefusal[] = [];

    for (const method of isRetry ? this.offered.toReversed() : this.methods) {
      const response = await send(method);
      if (response.ok) {
        this.prefer(method);
        return response;
      }
      const refusal = await ProviderRefusal.from('token endpoint', response);
      const [first] = refusals;
      if (first?.isAboutClient && refusal.error === 'invalid_grant') {
        throw isRetry ? first : new SpentCodeError(refusal.message);
      }
      refusals.push(refusal);
    }
    // A refusal of the client may only be of the way, so any other says more.
    throw refusals.reduce((best, next) =>
      best.isAboutClient && !next.isAboutClient ? next : best,
    );
  }

  private prefer(method: oauth.ClientAuth): void {
    this.methods = [method, ...this.methods.filter((each) => each !== method)];
  }
}
