import { SECOND } from '@academy/platform';
import * as oauth from 'oauth4webapi';

const TIMEOUT_MS = 10 * SECOND;

/** The options of one request to the provider that `OIDC_ISSUER` names. */
export const requestOptions = (issuer: string) => ({
  signal: AbortSignal.timeout(TIMEOUT_MS),
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- settings allow http: on loopback only
  [oauth.allowInsecureRequests]: issuer.startsWith('http:'),
});

/** The JSON object in an answer. An error page, such as a proxy's, gives an empty one. */
export async function readJson(response: Response): Promise<Record<string, unknown>> {
  const body: unknown = await response.json().catch(() => null);
  return typeof body === 'object' ? { ...body } : {};
}

/** An answer that is no success, in the provider's own words. */
export class ProviderRefusal extends Error {
  private constructor(
    message: string,
    readonly status: number,
    /** OAuth's name for it, such as `invalid_client`. */
    readonly error: unknown,
  ) {
    super(message);
  }

  static async from(endpoint: string, response: Response): Promise<ProviderRefusal> {
    const { status, headers } = response;
    const { error, error_description: description } = await readJson(response);
    const details = [error ?? headers.get('www-authenticate'), description].filter(
      (each) => typeof each === 'string',
    );
    const message = [`The provider's ${endpoint} answered ${status}`, ...details].join(': ');
    return new ProviderRefusal(message, status, error);
  }

  /** Whether it is the client's id or secret that was refused. */
  get isAboutClient(): boolean {
    return (
      this.status === 401 || this.error === 'invalid_client' || this.error === 'unauthorized_client'
    );
  }
}
