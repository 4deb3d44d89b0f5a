import type { AcademyFacts } from '@academy/contracts';
import { escapeMarkdown } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { cannotLookUp } from './wording';

const TERMS = '[terms](/terms)';

/** Completes "To …, ". A sample address would lead nowhere. */
export const writeToUs = ({ records: { contact } }: AcademyFacts) =>
  contact && !contact.sample
    ? `write to ${escapeMarkdown(contact.supportEmail)}`
    : 'contact the academy';

const ABOUT_THE_LESSONS =
  'If you have the course, ask me any question about its lessons. When I cannot answer, or you mark my answer as not helpful, you can send it on to the instructor.';

export function explainContact(_: QuestionContext, facts: AcademyFacts): string {
  const { contact } = facts.records;
  if (!contact) return cannotLookUp("the academy's address", `its ${TERMS}`);
  if (contact.sample) {
    return `I am not a person, and the academy has not published a support address yet. Its ${TERMS} may say how to reach it. ${ABOUT_THE_LESSONS}`;
  }
  return `To reach a person, ${writeToUs(facts)}. For anything about your personal data, the address is ${escapeMarkdown(contact.privacyEmail)}, and there is a [privacy policy](/privacy). ${ABOUT_THE_LESSONS}`;
}
