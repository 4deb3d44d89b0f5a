import { Refusal } from '@academy/contracts';

const MESSAGES = {
  unknown: 'The academy does not know this link. It may be very old, or a part of it is missing.',
  foreign: 'This link is for another account. Log out, and open it again to sign in to that one.',
  used: 'This link has already been used.',
  cancelled: 'This link was for a change of address that has been cancelled.',
  replaced: 'This link was for an address that has since been replaced by another.',
  expired: 'This link has expired. A link works for two days.',
};

export const invalidVerificationLink = (reason: keyof typeof MESSAGES) =>
  new Refusal(400, 'invalid_link', MESSAGES[reason]);
