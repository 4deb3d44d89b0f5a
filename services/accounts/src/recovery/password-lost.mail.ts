import { ACADEMY, type Message } from '@academy/platform';

export const passwordLostMail = (to: string, address: string): Message => ({
  to,
  subject: 'Please choose your password again',
  text: `${ACADEMY} was restored from a backup that is older than your last change of password. To keep your account safe, neither the old password nor the new one works.

Choose a password here:

${address}/forgot-password`,
});
