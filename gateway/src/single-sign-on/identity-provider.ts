import { email, notFound, personName, type OutsideIdentity, type Rule } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import * as oidc from 'openid-client';

export const CALLBACK_PATH = '/api/auth/sso/callback';
const TIMEOUT_SECONDS = 10;

/** The secrets of one trip to the provider. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

/** The OpenID provider named in the settings. */
@Injectable()
export class IdentityProvider {
  private discovered?: oidc.Configuration;

  constructor(private readonly settings: Settings) {}

  async begin(): Promise<{ url: string; checks: Checks }> {
    const [state, nonce] = [oidc.randomState(), oidc.randomNonce()];
    const verifier = oidc.randomPKCECodeVerifier();

    const url = oidc.buildAuthorizationUrl(await this.configuration(), {
      redirect_uri: this.settings.address + CALLBACK_PATH,
      scope: 'openid email profile',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks: { state, nonce, verifier } };
  }

  /** `query` is what the provider sent to the callback. */
  async finish(query: string, { state, nonce, verifier }: Checks): Promise<OutsideIdentity> {
    const configuration = await this.configuration();
    const tokens = await oidc.authorizationCodeGrant(
      configuration,
      new URL(this.settings.address + CALLBACK_PATH + query),
      {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
        idTokenExpected: true,
      },
    );
    const idToken = tokens.claims();
    if (!idToken) throw new Error('The provider sent no ID token');

    // Many providers keep the address out of the ID token.
    const claims =
      idToken.email === undefined && configuration.serverMetadata().userinfo_endpoint
        ? await oidc.fetchUserInfo(configuration, tokens.access_token, idToken.sub)
        : idToken;
    return {
      issuer: idToken.iss,
      subject: idToken.sub,
      email: usable(claims.email, email),
      emailVerified: claims.email_verified === true,
      firstName: usable(claims.given_name, personName) ?? usable(claims.name, personName),
      lastName: claims.given_name ? usable(claims.family_name, personName) : undefined,
    };
  }

  /** Found on first use, so that the academy starts while its provider is down. */
  private async configuration(): Promise<oidc.Configuration> {
    const {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: clientId,
      OIDC_CLIENT_SECRET: secret,
    } = this.settings;
    if (!issuer || !clientId) throw notFound('Single sign-on');

    return (this.discovered ??= await oidc.discovery(
      new URL(issuer),
      clientId,
      undefined,
      secret ? clientAuthentication(secret) : oidc.None(),
      {
        timeout: TIMEOUT_SECONDS,
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- settings allow http: on loopback only
        execute: issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [],
      },
    ));
  }
}

/** Basic is the standard's default, and some providers only take the secret in the body. */
const clientAuthentication =
  (secret: string): oidc.ClientAuth =>
  (provider, ...rest) => {
    const basic =
      provider.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    (basic ? oidc.ClientSecretBasic(secret) : oidc.ClientSecretPost(secret))(provider, ...rest);
  };

function usable(claim: unknown, rule: Rule): string | undefined {
  const value = typeof claim === 'string' ? claim.trim().toWellFormed() : undefined;
  return rule(value) ? undefined : value;
}
