import { compactVerify, createRemoteJWKSet, decodeJwt, type JWK } from 'jose';
import * as oauth from 'oauth4webapi';
import { readJson } from './provider-requests';

/** Stands in the issuer of Entra's `common` and `organizations`, which serve every tenant. */
const TENANT = '{tenantid}';

/** How far the provider's clock may be from ours. The nonce is what stops a replay. */
const CLOCK_TOLERANCE_SECONDS = 5 * 60;

/** Checks the token endpoint's answer, and the ID token in it. */
export class IdTokenReader {
  private keys?: ReturnType<typeof createRemoteJWKSet>;

  constructor(
    private readonly server: oauth.AuthorizationServer,
    private readonly clientId: string,
  ) {}

  async read(response: Response, nonce: string) {
    const { id_token: idToken } = await readJson(response.clone());
    if (typeof idToken !== 'string') throw new Error('The provider sent no ID token');

    const { iss, tid } = decodeJwt(idToken);
    const issuer = this.server.issuer.replace(TENANT, () => String(tid));
    // Google writes its issuer with and without the scheme. A person is known by the first.
    const spelling = iss === issuer.replace(/^https?:\/\//, '') ? iss : issuer;

    const tokens = await oauth.processAuthorizationCodeResponse(
      { ...this.server, issuer: spelling },
      { client_id: this.clientId, [oauth.clockTolerance]: CLOCK_TOLERANCE_SECONDS },
      response,
      { expectedNonce: nonce, requireIdToken: true },
    );
    const claims = oauth.getValidatedIdTokenClaims(tokens);
    if (!claims) throw new Error('The provider sent no ID token');

    if (this.server.issuer.includes(TENANT)) await this.checkSigningKey(idToken, claims);
    return { claims: { ...claims, iss: issuer }, accessToken: tokens.access_token };
  }

  /**
   * TLS proves that a token is the provider's. But anyone can open an Entra tenant, and have claims
   * of their choice signed there with a key of their own. Only Microsoft's shared keys count.
   */
  private async checkSigningKey(idToken: string, { iss, tid }: oauth.IDToken): Promise<void> {
    this.keys ??= createRemoteJWKSet(new URL(this.server.jwks_uri ?? ''));
    const { protectedHeader } = await compactVerify(idToken, this.keys);

    const published: (JWK & { issuer?: string })[] = this.keys.jwks()?.keys ?? [];
    const { issuer = iss } = published.find(({ kid }) => kid === protectedHeader.kid) ?? {};
    if (typeof tid !== 'string' || issuer.replace(TENANT, () => tid) !== iss) {
      throw new Error("The ID token is signed with another tenant's key");
    }
  }
}
