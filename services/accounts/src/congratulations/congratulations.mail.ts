import {
  type Account,
  type CertificateNames,
  type Completion,
  MAIN_COURSE_ID,
} from '@academy/contracts';
import type { Message, Settings } from '@academy/platform';

type Holder = Pick<Account, 'email' | 'courseIds'>;

/** Unless the address names a course, the app shows the one that the learner last looked at. */
function toCertificatePage({ courseIds }: Holder, { courseId }: Completion): string {
  const hasOnlyMain = [courseId, ...courseIds].every((id) => id === MAIN_COURSE_ID);
  return hasOnlyMain ? '/certificate' : `/certificate?course=${courseId}`;
}

export const certificateReadyMail = (
  holder: Holder,
  completion: Completion,
  { name, courseName }: CertificateNames,
  settings: Settings,
): Message => ({
  to: holder.email,
  bulk: true,
  subject: 'Your certificate is ready',
  text: `You have finished ${courseName}. Congratulations! Your certificate is in the name of ${name}. Print it, or download it as an Open Badge:

${settings.signInLink(toCertificatePage(holder, completion))}

Anyone to whom you give this address can check that it is real:
${settings.address}/certificate/${completion.certificateId}`,
});

export const nameNeededMail = (
  holder: Holder,
  completion: Completion,
  settings: Settings,
): Message => ({
  to: holder.email,
  bulk: true,
  subject: 'Your certificate needs your name',
  text: `You have finished ${completion.courseTitle ?? 'the course'}. Congratulations! To get your certificate, sign in and give the name that it should show:

${settings.signInLink(toCertificatePage(holder, completion))}`,
});
