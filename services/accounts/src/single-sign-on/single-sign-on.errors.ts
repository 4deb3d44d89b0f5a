import { conflict, Refusal, type ExternalIdentity } from '@academy/contracts';

export const noEmailFromProvider = () =>
  new Refusal(400, 'sso_no_email', 'The provider gave no e-mail address.');

export function cannotLinkAccount({ emailVerified }: ExternalIdentity) {
  const reason = emailVerified
    ? 'its owner has not verified it here'
    : 'the provider does not say that it is verified (email_verified, xms_edov at Entra, or at Google a Gmail or Workspace address)';
  return conflict('sso_email_taken', `An account has this address, and ${reason}.`);
}
