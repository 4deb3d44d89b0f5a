import { ACADEMY, type Message } from '@academy/platform';

interface Invitation {
  userId: string;
  email: string;
  link: string;
  access: boolean;
}

export const invitationMail = (
  { userId, email, link, access }: Invitation,
  address: string,
): Message => ({
  to: email,
  userId,
  bulk: true,
  subject: `Your account at ${ACADEMY}`,
  text: `An account at ${ACADEMY} has been made for you${access ? ', with the full course' : ''}. To choose your password and begin, open this link:

${link}

It works once, within 14 days. After that, ask for a new one at ${address}/forgot-password`,
});
