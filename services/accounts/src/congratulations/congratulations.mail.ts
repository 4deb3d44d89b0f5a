import { type CertificateNames, type Completion, MAIN_COURSE_ID } from '@academy/contracts';
import type { Message, Settings } from '@academy/platform';

const toCertificatePage = (courseId: string) =>
  courseId === MAIN_COURSE_ID ? '/certificate' : `/certificate?course=${courseId}`;

export const certificateReadyMail = (
  to: string,
  { certificateId, courseId }: Completion,
  { name, courseName }: CertificateNames,
  settings: Settings,
): Message => ({
  to,
  bulk: true,
  subject: 'Your certificate is ready',
  text: `You have finished ${courseName}. Congratulations! Your certificate is in the name of ${name}. Print it, or download it as an Open Badge:

${settings.signInLink(toCertificatePage(courseId))}

Anyone to whom you give this address can check that it is real:
${settings.address}/certificate/${certificateId}`,
});

export const nameNeededMail = (
  to: string,
  { courseId, courseTitle }: Completion,
  settings: Settings,
): Message => ({
  to,
  bulk: true,
  subject: 'Your certificate needs your name',
  text: `You have finished ${courseTitle ?? 'the course'}. Congratulations! To get your certificate, sign in and give the name that it should show:

${settings.signInLink(toCertificatePage(courseId))}`,
});
