import type { AcademyFacts } from '@academy/contracts';
import { paragraphs } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { writeToUs } from './contact';
import { BILLING, PROFILE, sentences } from './wording';

const needsPassword = ({ account }: AcademyFacts) =>
  !account.hasPassword && 'You use single sign-on, so first set a password on the same page.';

export const explainPassword = (_: QuestionContext, { account }: AcademyFacts) =>
  account.hasPassword
    ? `Change it in ${PROFILE}, under **Password**. If you have forgotten it, [ask for a link](/forgot-password) to choose a new one.`
    : `You use single sign-on, and have no password here. In ${PROFILE}, under **Password**, you can ask for a link to set one.`;

export const explainEmail = (_: QuestionContext, facts: AcademyFacts) =>
  sentences(
    `You can change your address in ${PROFILE}, under **E-mail**. It takes your password, and the change holds once you open the link that is sent to the new address.`,
    needsPassword(facts),
    'If an address still needs verifying, you can have its link sent again there.',
  );

export const explainName = (_: QuestionContext, facts: AcademyFacts) =>
  paragraphs(
    `Change your name in ${PROFILE}, under **About you**.`,
    `A certificate keeps the name that you had when it was issued. To have one corrected, ${writeToUs(facts)}.`,
  );

export function explainReminders(_: QuestionContext, { records }: AcademyFacts): string {
  const where = `${PROFILE}, under **Study plan**`;
  const hour = records.studyPlan?.reminderHour;
  const others = 'Mail about your account, orders and certificates cannot be turned off.';

  if (hour === undefined) {
    return `I cannot look up your reminders just now. You can turn them on or off in ${where}.`;
  }
  if (hour === null) {
    return `Your study reminders are off. To get them, choose an hour in ${where}. ${others}`;
  }
  return `You get a reminder at ${hour % 12 || 12}:00 ${hour < 12 ? 'AM' : 'PM'} on days when you have not studied. To stop it, choose **No reminders** in ${where}, or use the unsubscribe link in any reminder. ${others}`;
}

export const explainDeletion = (_: QuestionContext, facts: AcademyFacts) =>
  paragraphs(
    sentences(
      `In ${PROFILE}, under **Your data**, press **Delete my account** and give your password.`,
      needsPassword(facts),
    ),
    `That erases your personal data and your certificates, and ends your access, for good. The academy keeps orders for its books, without your e-mail address. Deleting refunds nothing, so look at ${BILLING} first if you have paid.`,
  );

export const explainDataDownload = () =>
  `In ${PROFILE}, under **Your data**, press **Download my data**. You get one file with your account, progress, notes, orders and conversations with me. The [privacy policy](/privacy) says how they are used.`;
