import { ACADEMY, type Message, type Settings } from '@academy/platform';
import type { Recipient } from '../links/link.service';

export const staffInvitationMail = (
  { userId, email, link }: Recipient & { link: string },
  roleName: string,
  settings: Settings,
): Message => ({
  to: email,
  userId,
  subject: `Join the staff of ${ACADEMY}`,
  text: `You have been added to the staff of ${ACADEMY}, as ${roleName}. To choose your password and begin, open this link:

${link}

It works once, within 14 days. After that, ask for a new one at ${settings.address}/forgot-password`,
});

export const roleGivenMail = (
  { userId, email }: Recipient,
  roleName: string,
  settings: Settings,
): Message => ({
  to: email,
  userId,
  subject: `Your new role at ${ACADEMY}`,
  text: `You have been added to the staff of ${ACADEMY}, as ${roleName}. Your work is in the Admin Dashboard:

${settings.signInLink('/admin')}`,
});
