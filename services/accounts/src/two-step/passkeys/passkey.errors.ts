import { conflict, Refusal } from '@academy/contracts';

export const passkeysUnavailable = () =>
  conflict(
    'passkeys_unavailable',
    'Passkeys need the academy to be at a host name with HTTPS, or at localhost.',
  );

export const invalidPasskey = () =>
  new Refusal(400, 'invalid_passkey', 'That passkey could not be checked. Please try again.');

export const unknownPasskey = () =>
  new Refusal(
    400,
    'unknown_passkey',
    'That passkey belongs to no account here. It may have been removed.',
  );

export const passkeyExists = () =>
  conflict('passkey_exists', 'This passkey has been added already.');

export const firstStepRequired = () =>
  conflict(
    'first_step_required',
    'The academy was restored from a backup. This once, sign in with your password or single sign-on first, and then use your passkey.',
  );
