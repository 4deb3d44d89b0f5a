import { type ExternalIdentity, notFound } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import * as oauth from 'oauth4webapi';
import { needsUserInfo, readEmail, toIdentity } from './claims';
import { discover } from './discovery';
import { failureReason } from './failure-reason';
import { IdTokenReader } from './id-token-reader';
import { ProviderRefusal, requestOptions } from './provider-requests';
import { basicCredentials, SpentCodeError, TokenEndpoint } from './token-endpoint';

export const CALLBACK_PATH = '/api/auth/sso/callback';

/** The secrets of one sign-in at the provider. */
export interface FlowChecks {
  state: string;
  nonce: string;
  verifier: string;
  /** The first one ended in a `SpentCodeError`. */
  isRetry?: boolean;
}

interface Discovered {
  server: oauth.AuthorizationServer;
  client: oauth.Client;
  tokenEndpoint: TokenEndpoint;
  idTokens: IdTokenReader;
}

/** The OpenID provider named in the settings. */
@Injectable()
export class IdentityProviderClient {
  private discovered?: Discovered;

  constructor(private readonly settings: Settings) {}

  get redirectUri(): string {
    return this.settings.address + CALLBACK_PATH;
  }

  async begin(): Promise<{ url: string; checks: FlowChecks }> {
    const { server, client } = await this.discover();
    const state = oauth.generateRandomState();
    const nonce = oauth.generateRandomNonce();
    const verifier = oauth.generateRandomCodeVerifier();

    const url = new URL(server.authorization_endpoint ?? '');
    const parameters = {
      client_id: client.client_id,
      response_type: 'code',
      redirect_uri: this.redirectUri,
      scope: 'openid email profile',
      state,
      nonce,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    };
    for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
    return { url: url.href, checks: { state, nonce, verifier } };
  }

  /** `query` is what the provider sent to the callback. What this throws is fit for the log. */
  async finish(query: string, checks: FlowChecks): Promise<ExternalIdentity> {
    const { state, nonce, verifier, isRetry } = checks;
    const { server, client, tokenEndpoint, idTokens } = await this.discover();
    const given = new URLSearchParams(query);
    const secrets = [...this.clientSecrets(), ...given.getAll('code'), verifier];

    try {
      const answer = oauth.validateAuthResponse(server, client, given, state);
      const response = await tokenEndpoint.request(
        (method) =>
          oauth.authorizationCodeGrantRequest(
            server,
            client,
            method,
            answer,
            this.redirectUri,
            verifier,
            this.options(),
          ),
        isRetry,
      );
      const { claims, accessToken } = await idTokens.read(response, nonce);
      secrets.push(accessToken);
      return toIdentity(claims, await this.userInfo(claims, accessToken));
    } catch (error) {
      // Without its cause, which can hold the tokens.
      const reason = failureReason(error, secrets);
      throw error instanceof SpentCodeError ? new SpentCodeError(reason) : new Error(reason);
    }
  }

  /** Offers a code that nobody was given. Returns the reason if the client itself is refused. */
  async checkClient(): Promise<string | undefined> {
    const { server, client, tokenEndpoint } = await this.discover();
    const grant = {
      code: 'academy-doctor',
      redirect_uri: this.redirectUri,
      code_verifier: oauth.generateRandomCodeVerifier(),
    };
    try {
      await tokenEndpoint.request((method) =>
        oauth.genericTokenEndpointRequest(
          server,
          client,
          method,
          'authorization_code',
          grant,
          this.options(),
        ),
      );
    } catch (error) {
      // The second way got as far as the code.
      if (error instanceof SpentCodeError) return undefined;
      if (!(error instanceof ProviderRefusal)) throw error;
      if (error.isAboutClient) return failureReason(error, this.clientSecrets());
    }
    return undefined;
  }

  private async userInfo(idToken: oauth.IDToken, accessToken: string) {
    const { server, client } = await this.discover();
    if (!needsUserInfo(idToken) || !server.userinfo_endpoint) return undefined;

    try {
      const response = await oauth.userInfoRequest(server, client, accessToken, this.options());
      if (!response.ok) throw await ProviderRefusal.from('userinfo endpoint', response);
      return await oauth.processUserInfoResponse(server, client, idToken.sub, response);
    } catch (error) {
      // An address is enough to go on with, as one that is not verified.
      if (readEmail(idToken)) return undefined;
      throw error;
    }
  }

  /** Found on first use, so that the academy starts while its provider is down. */
  private async discover(): Promise<Discovered> {
    const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId } = this.settings;
    if (!issuer || !clientId) throw notFound('Single sign-on');
    if (this.discovered) return this.discovered;

    const server = await discover(issuer);
    this.discovered = {
      server,
      client: { client_id: clientId },
      tokenEndpoint: new TokenEndpoint(server, this.settings.OIDC_CLIENT_SECRET),
      idTokens: new IdTokenReader(server, clientId),
    };
    return this.discovered;
  }

  private options() {
    return requestOptions(this.settings.OIDC_ISSUER ?? '');
  }

  /** Each form in which a provider could quote it. */
  private clientSecrets(): string[] {
    const { OIDC_CLIENT_ID: clientId = '', OIDC_CLIENT_SECRET: secret } = this.settings;
    return secret ? [basicCredentials(clientId, secret), encodeURIComponent(secret), secret] : [];
  }
}
