import { ACADEMY, type Message } from '@academy/platform';

interface Invitation {
  userId: string;
  email: string;
  link: string;
  access: boolean;
  courseTitle: string | null;
}

const nameCourse = (title: string | null) => (title ? `the course “${title}”` : 'the full course');

export const invitationMail = (
  { userId, email, link, access, courseTitle }: Invitation,
  address: string,
): Message => ({
  to: email,
  userId,
  bulk: true,
  subject: `Your account at ${ACADEMY}`,
  text: `An account at ${ACADEMY} has been made for you${access ? `, with ${nameCourse(courseTitle)}` : ''}. To choose your password and begin, open this link:

${link}

It works once, within 14 days. After that, ask for a new one at ${address}/forgot-password`,
});

export const courseGivenMail = ({
  userId,
  email,
  link,
  courseTitle,
}: Omit<Invitation, 'access'>): Message => ({
  to: email,
  userId,
  bulk: true,
  subject: `You have ${nameCourse(courseTitle)} at ${ACADEMY}`,
  text: `The account at ${ACADEMY} with this address has been given ${nameCourse(courseTitle)}. If you made that account, there is nothing to do.

If you did not, someone else registered your address. To take the account over and sign them out, choose a new password with this link:

${link}

It works once, within 14 days.`,
});
