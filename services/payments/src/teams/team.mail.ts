import type { OrderTerms } from '@academy/contracts';

export const handedOverText = ({ name }: OrderTerms, link: string) => ({
  subject: `You now manage a team on ${name}`,
  text: `A team on ${name} has passed to you. You can invite people, free and add seats, follow the members' progress, or hand the team to someone else:

${link}

Its earlier receipts and refunds stay with whoever paid.`,
});

export const seatFreedText = ({ name }: OrderTerms) => ({
  subject: `Your seat on ${name} has ended`,
  text: `Your seat on ${name} has been freed, and the team's manager no longer sees your progress.

Your account and your progress are kept, in case you come back.`,
});
