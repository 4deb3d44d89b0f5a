import type { AuthorizationServer } from 'oauth4webapi';
import { ProviderRefusal, readJson, requestOptions } from './provider-requests';

/** Auth0's and Authentik's issuers end in a slash, and people leave it out. */
const withoutSlash = (address: string) => address.replace(/\/$/, '');

/** Entra names a tenant by its id, or by a template, whatever name it was asked for. */
const withoutTenant = (address: string) => address.replace(/\/[^/]+\/v2\.0$/, '/{tenantid}/v2.0');

/** Entra's first version and Azure AD B2C have issuers that are unlike their addresses. */
const RENAMING_HOSTS = /^login\.microsoftonline\.com$|\.b2clogin\.com$/;

/** Reads a provider's discovery document. `setting` is its issuer, or the document's own address. */
export async function discover(setting: string): Promise<AuthorizationServer> {
  const { href, hostname } = new URL(setting);
  const isDocument = href.includes('/.well-known/');
  const response = await fetch(
    isDocument ? href : `${withoutSlash(href)}/.well-known/openid-configuration`,
    { redirect: 'manual', signal: requestOptions(setting).signal },
  );
  if (!response.ok) throw await ProviderRefusal.from('discovery document', response);

  const document = await readJson(response);
  const { issuer } = document;
  if (typeof issuer !== 'string' || !URL.canParse(issuer)) {
    throw new Error("The provider's discovery document names no issuer");
  }
  if (!isDocument && !RENAMING_HOSTS.test(hostname) && comparable(issuer) !== comparable(href)) {
    throw new Error(`The provider's issuer is ${issuer}, and OIDC_ISSUER is ${setting}`);
  }
  return { ...document, issuer };
}

const comparable = (issuer: string) => withoutTenant(withoutSlash(new URL(issuer).href));
