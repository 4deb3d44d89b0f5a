import { ACADEMY, type Message } from '@academy/platform';

/** `spelling` tells an account from another that has the same mailbox. */
export const resetMail = (to: string, link: string, spelling?: string): Message => ({
  to,
  subject: 'Reset your password',
  text: `To choose a new password for ${spelling ? `the account ${spelling} at ` : ''}${ACADEMY}, open this link:

${link}

It works once, within an hour. If you did not ask for it, ignore this message: your password has not changed.`,
});

export const passwordChangedMail = (to: string, address: string): Message => ({
  to,
  subject: 'Your password was changed',
  text: `The password of your ${ACADEMY} account was just changed, and your other devices were signed out.

If that was not you, choose a new password now:

${address}/forgot-password`,
});

export const passwordLostMail = (to: string, address: string): Message => ({
  to,
  subject: 'Please choose your password again',
  text: `${ACADEMY} was restored from a backup that is older than your last change of password. To keep your account safe, neither the old password nor the new one works.

Choose a password here:

${address}/forgot-password`,
});
