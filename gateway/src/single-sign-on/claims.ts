import {
  type ExternalIdentity,
  isEmailAddress,
  isPersonName,
  normalizeEmail,
} from '@academy/contracts';

type Claims = Record<string, unknown>;

/** Entra's `xms_edov` comes as `true` or as `"1"`, and Cognito's `email_verified` as `"true"`. */
const isTrue = (claim: unknown) =>
  claim === true || claim === 1 || (typeof claim === 'string' && /^(true|1)$/i.test(claim));

/** Entra sends no `email_verified`. Its `xms_edov` says that the domain's owner has verified it. */
const readVerification = (claims: Claims) => claims.email_verified ?? claims.xms_edov;

/** Many providers keep the address out of the ID token, and Okta whether it is verified. */
export const needsUserInfo = (idToken: Claims) =>
  idToken.email === undefined || readVerification(idToken) === undefined;

/** An Entra user with no mailbox has no `email`. A guest's sign-in name only looks like an address. */
function entraSignInName({ tid, preferred_username: name }: Claims): string | undefined {
  const address = tid ? readValid(name, isEmailAddress) : undefined;
  return address && !/#EXT#/i.test(address) ? address : undefined;
}

export const readEmail = (claims: Claims) =>
  readValid(claims.email, isEmailAddress) ?? entraSignInName(claims);

const GOOGLE = 'https://accounts.google.com';

/**
 * A Google account can be opened with any address, and stays verified after that has changed hands.
 * Google speaks only for the mailboxes that it hosts: Gmail's, and a Workspace's, which have `hd`.
 */
const isOutsideGoogle = (address: string, { iss, hd }: Claims) =>
  iss === GOOGLE && !hd && !/@(gmail|googlemail)\.com$/i.test(address);

/** To the provider, `ａna@` or `an\u200Ba@` may be another mailbox than the `ana@` that we would open. */
function changesWhenNormalized(address: string): boolean {
  const localPart = (each: string) => each.slice(0, each.lastIndexOf('@') + 1);
  const inLowerCase = localPart(address).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return inLowerCase !== localPart(normalizeEmail(address));
}

export function toIdentity(
  idToken: Claims & { iss: string; sub: string },
  userInfo: Claims = {},
): ExternalIdentity {
  const address =
    readValid(idToken.email, isEmailAddress) ?? readEmail(userInfo) ?? readEmail(idToken);
  // Only a verification that came together with this very address counts.
  const verification = [idToken, userInfo]
    .filter((claims) => address && readValid(claims.email, isEmailAddress) === address)
    .map(readVerification)
    .find((each) => each !== undefined);

  const claims: Claims = { ...userInfo, ...idToken };
  const isUntrusted =
    !address || isOutsideGoogle(address, claims) || changesWhenNormalized(address);
  const { given_name: givenName, family_name: familyName, name } = claims;
  const firstName = readValid(givenName, isPersonName);
  return {
    issuer: idToken.iss,
    subject: idToken.sub,
    email: address,
    emailVerified: isTrue(verification) && !isUntrusted,
    firstName: firstName ?? readValid(name, isPersonName),
    lastName: firstName && readValid(familyName, isPersonName),
  };
}

function readValid(claim: unknown, isValid: (value: unknown) => boolean): string | undefined {
  const value = typeof claim === 'string' ? claim.trim().toWellFormed() : undefined;
  return isValid(value) ? value : undefined;
}
