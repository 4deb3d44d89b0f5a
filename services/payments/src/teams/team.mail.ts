import type { OrderTerms } from '@academy/contracts';
import type { Message } from '@academy/platform';
import { theCourses } from '../orders/order.mail';
import type { StoredOrder } from '../orders/stored-order';

export const handedOverMail = ({ name }: OrderTerms, link: string) => ({
  subject: `You now manage a team on ${name}`,
  text: `A team on ${name} has passed to you. You can invite people, free and add seats, follow the members' progress, or hand the team to someone else:

${link}

Its earlier receipts and refunds stay with whoever paid.`,
});

export const seatFreedMail = ({ name }: OrderTerms) => ({
  subject: `Your seat on ${name} has ended`,
  text: `Your seat on ${name} has been freed, and the team's manager no longer sees your progress.

Your account and your progress are kept, in case you come back.`,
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

If you join, they will see your name, your e-mail address and how far you have come in ${theCourses(order)}. So will anyone who manages the team after them. The link works once.`,
});
