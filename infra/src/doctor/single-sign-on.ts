import { IdentityProviderClient } from '@academy/gateway';
import { fault, getHost, ok, type Check } from './check';

export const singleSignOn: Check = {
  subject: 'Single sign-on',
  reads: ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'],
  remedy:
    'Set OIDC_ISSUER to exactly the "issuer" in the provider\'s /.well-known/openid-configuration.',
  async run(settings) {
    const { OIDC_ISSUER } = settings;
    if (!OIDC_ISSUER) return [];

    const provider = new IdentityProviderClient(settings);
    await provider.begin();
    const refusal = await provider.checkClient();
    if (refusal) {
      const remedy = 'Copy OIDC_CLIENT_ID and OIDC_CLIENT_SECRET again. A secret can also expire.';
      return [fault(refusal, remedy)];
    }
    return [ok(`${getHost(OIDC_ISSUER)} is a provider. It must allow ${provider.redirectUri}`)];
  },
};
