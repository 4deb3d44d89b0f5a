import { ACADEMY, type Message } from '@academy/platform';

export const addressSetMail = (to: string, link: string): Message => ({
  to,
  subject: 'Choose a password to get back into your account',
  text: `${ACADEMY} was restored from a backup that lacked your e-mail address, and an admin has given your account this one.

Choose a password here:

${link}

The link works once, within an hour. After that, ask for another with "Forgot password".`,
});
