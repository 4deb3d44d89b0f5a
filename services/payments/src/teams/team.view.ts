import type { HeldSeat } from '@academy/contracts';
import type { Message } from '@academy/platform';
import type { StoredOrder } from '../orders/order.repository';
import type { Team } from './team';

export const membershipIn = ({ managerId, firstOrder }: Team): HeldSeat => ({
  ownerId: managerId,
  company: firstOrder.company,
});

// Only the manager's address is quoted: any other text of theirs would be a way to send spam.
export const invitationMail = (
  { to, ownerEmail }: { to: string; ownerEmail: string },
  order: StoredOrder,
  link: string,
): Message => ({
  to,
  bulk: true,
  subject: `You are invited to ${order.name}`,
  text: `${ownerEmail} has bought you a seat on ${order.name}. To take it, open this link, and sign in or create an account:

${link}

If you join, they will see your name, your e-mail address and how far you have come in the course. So will anyone who manages the team after them. The link works once.`,
});
