import { readSettings } from '@academy/platform';
import {
  FakeIdentityProvider,
  LIKE_ENTRA,
  LIKE_GOOGLE,
} from '@academy/testing/fake-identity-provider';
import { failureReason } from './failure-reason';
import { IdentityProviderClient } from './identity-provider.client';
import { SpentCodeError } from './token-endpoint';

const POST = 'client_secret_post';
const BASIC = 'client_secret_basic';
const email = 'ana@example.com';
const tid = 'aaaabbbb-0000-cccc-1111-dddd2222eeee';
let fake, provider;

/** `path` is what the operator typed after the host. */
async function setUp(traits, { path = '', ...changes } = {}) {
  fake = await new FakeIdentityProvider(traits).start();
  const settings = readSettings({
    OIDC_ISSUER: fake.url + path,
    OIDC_CLIENT_ID: fake.traits.clientId,
    OIDC_CLIENT_SECRET: fake.traits.secret,
    ...changes,
  });
  provider = new IdentityProviderClient(settings);
}
afterEach(() => fake.stop());

async function signIn(idToken = { email, email_verified: true }, isRetry = false) {
  fake.idToken = idToken;
  const { url, checks } = await provider.begin();
  return provider.finish(fake.authorize(url), { ...checks, isRetry });
}
const catchReason = (attempt) => attempt.then(() => 'It succeeded', failureReason);

describe('a provider like Google', () => {
  it('gets the secret in the body, and signs a person in', async () => {
    await setUp(LIKE_GOOGLE);
    const names = { given_name: 'Ana', family_name: 'Lee' };

    expect(await signIn({ email, email_verified: true, ...names })).toEqual({
      issuer: fake.url,
      subject: 'person-1',
      email,
      emailVerified: true,
      firstName: 'Ana',
      lastName: 'Lee',
    });
    expect(fake.methods).toEqual([POST]);
  });

  it('names one issuer by both of its spellings, and no other', async () => {
    await setUp(LIKE_GOOGLE);
    expect((await signIn({ iss: new URL(fake.url).host })).issuer).toBe(fake.url);
    expect(await catchReason(signIn({ iss: 'https://other.example' }))).toContain('"iss"');
  });
});

describe("the client's secret", () => {
  it.each([
    ['offers only Basic', { offers: [BASIC], accepts: [BASIC] }, BASIC],
    ['lists no methods', { offers: undefined, accepts: [BASIC] }, BASIC],
    ['offers only Basic and does not decode it', { ...LIKE_GOOGLE, offers: [BASIC] }, BASIC],
    ['offers only the body', { offers: [POST], accepts: [POST] }, POST],
  ])('is accepted at once by a provider that %s', async (_, traits, method) => {
    await setUp(traits);
    expect((await signIn()).email).toBe(email);
    expect(fake.methods).toEqual([method]);
  });

  it('goes by Basic, from then on, for a client that is registered for that alone', async () => {
    await setUp({ accepts: [BASIC] });
    await signIn();
    await signIn();
    expect(fake.methods).toEqual([POST, BASIC, BASIC]);
  });

  it('goes by Basic on a second trip and from then on, if the refusal used up the code', async () => {
    await setUp({ accepts: [BASIC], spendsCodeFirst: true });
    await expect(signIn()).rejects.toThrow(SpentCodeError);
    expect((await signIn({ email }, true)).email).toBe(email);
    await signIn();
    expect(fake.methods).toEqual([POST, BASIC, BASIC, BASIC]);
  });

  it('is named as the reason when it is wrong, and leads to no third trip', async () => {
    await setUp({ spendsCodeFirst: true }, { OIDC_CLIENT_SECRET: 'mistyped' });
    await expect(signIn()).rejects.toThrow(SpentCodeError);

    const failure = await signIn({ email }, true).catch((error) => error);
    expect(failure).not.toBeInstanceOf(SpentCodeError);
    expect(failure.message).toContain('invalid_client');
  });

  it('is checked without a sign-in', async () => {
    await setUp({ accepts: [BASIC] });
    expect(await provider.checkClient()).toBeUndefined();
    fake.traits.secret = 'rotated';
    expect(await provider.checkClient()).toMatch(/invalid_client: Wrong secret \*\*\*$/);
  });
});

describe('a provider like Entra', () => {
  it.each([
    ['common', '{tenantid}'],
    ['organizations', '{tenantid}'],
    ['contoso.example', tid],
    [tid, tid],
  ])("knows a person by their tenant's issuer, when it is set up as %s", async (name, tenant) => {
    await setUp({ ...LIKE_ENTRA, issuerPath: `/${tenant}/v2.0` }, { path: `/${name}/v2.0` });
    expect((await signIn({ tid, email })).issuer).toBe(`${fake.url}/${tid}/v2.0`);
  });

  describe('for every tenant', () => {
    beforeEach(() => setUp(LIKE_ENTRA, { path: '/common/v2.0' }));

    it('trusts an address only by xms_edov, however that is written', async () => {
      const isVerified = async (claim) =>
        (await signIn({ tid, email, xms_edov: claim })).emailVerified;

      for (const claim of [true, 'true', 'True', '1', 1])
        expect(await isVerified(claim)).toBe(true);
      for (const claim of [undefined, null, false, 'false', '0', 0, '', [true]])
        expect(await isVerified(claim)).toBe(false);
    });

    it('gives the sign-in name, as not verified, for someone with no address', async () => {
      const named = (name) => signIn({ tid, preferred_username: name, xms_edov: true });

      expect(await named(email)).toMatchObject({ email, emailVerified: false });
      expect((await named('ana_example.com#EXT#@contoso.example')).email).toBeUndefined();
      expect((await named('+15550100')).email).toBeUndefined();
    });

    it("is not believed about another tenant's person, or under another key", async () => {
      const iss = `${fake.url}/another/v2.0`;
      expect(await catchReason(signIn({ tid, iss }))).toContain('"iss"');

      fake.keyIssuer = iss;
      expect(await catchReason(signIn({ tid }))).toContain("another tenant's key");
      fake.signsWithUnlistedKey = true;
      expect(await catchReason(signIn({ tid }))).toContain('signature');
    });
  });
});

describe('OIDC_ISSUER', () => {
  it.each([
    ["lacks the slash that ends Authentik's", '/application/o/academy/', '/application/o/academy'],
    ["lacks the slash that ends Auth0's", '/', ''],
    ["adds a slash to Keycloak's", '/realms/staff', '/realms/staff/'],
    ["is the document's address", '/other', '/oauth2/.well-known/openid-configuration'],
  ])('works when it %s', async (_, issuerPath, path) => {
    await setUp({ issuerPath }, { path });
    expect((await signIn()).issuer).toBe(fake.url + issuerPath);
  });

  it('is refused, with what to set, when the provider has another', async () => {
    await setUp({ issuerPath: '/realms/staff' }, { path: '/realms/guests' });
    expect(await catchReason(signIn())).toContain(`issuer is ${fake.url}/realms/staff,`);
  });
});

describe('an address', () => {
  beforeEach(() => setUp());

  it('is verified and named by userinfo when the ID token is thin, as at Okta', async () => {
    fake.userInfo = { email, email_verified: true, given_name: 'Ana', family_name: 'Lee' };
    expect(await signIn({ email, name: 'Ana Lee' })).toMatchObject({
      emailVerified: true,
      firstName: 'Ana',
      lastName: 'Lee',
    });
  });

  it.each([
    ['userinfo verifies another', { email }, { email: 'bo@example.com', email_verified: true }],
    ['the flag came without it', { email_verified: true }, { email }],
    ['the provider says so', { email, email_verified: 'false', xms_edov: true }, {}],
    ['userinfo is refused', { email }, undefined],
    ['userinfo is of someone else', { email }, { sub: 'person-2', email, email_verified: true }],
  ])('is not verified when %s', async (_, idToken, userInfo) => {
    fake.userInfo = userInfo;
    expect(await signIn(idToken)).toMatchObject({ email, emailVerified: false });
  });
});

describe("a failure's reason", () => {
  beforeEach(() => setUp());

  it("has the provider's words, without the secret, the code or the token", async () => {
    fake.userInfo = undefined;
    expect(await catchReason(signIn({}))).toBe(
      "The provider's userinfo endpoint answered 401: invalid_token: Not Bearer ***",
    );

    const { checks } = await provider.begin();
    expect(
      await catchReason(provider.finish(`?code=stale-code&state=${checks.state}`, checks)),
    ).toBe("The provider's token endpoint answered 400: invalid_grant: Bad code ***");

    fake.traits.secret = 'rotated';
    expect(await catchReason(signIn())).toBe(
      "The provider's token endpoint answered 401: invalid_client: Wrong secret ***",
    );
  });

  it('says why the person was sent back, without their address', async () => {
    const { checks } = await provider.begin();
    const query = new URLSearchParams({
      state: checks.state,
      error: 'access_denied',
      error_description: `AADSTS50105: ${email} is not assigned.\r\nTrace ID: 1`,
    });
    expect(await catchReason(provider.finish(`?${query}`, checks))).toMatch(
      /with access_denied: AADSTS50105: \[address\] is not assigned. Trace ID: 1$/,
    );
  });

  it('names the clock, once it is more than five minutes out', async () => {
    const validIn = (minutes) => signIn({ email, nbf: Date.now() / 1000 + minutes * 60 });
    expect((await validIn(4)).email).toBe(email);
    expect(await catchReason(validIn(10))).toContain("this machine's clock");
  });

  it('says that the provider is down', async () => {
    fake.stop();
    expect(await catchReason(signIn())).toContain('ECONNREFUSED');
  });
});
