import { type AcademyFacts, hasFullAccess, listRequiredExercises } from '@academy/contracts';
import { bullets, joinWithAnd, moduleLink, paragraphs, pluralise } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';
import { writeToUs } from './contact';
import { cannotLookUp, formatDay, formatMoment, sentences } from './wording';

const MAX_MODULES = 5;

type Module = QuestionContext['modules'][number];

function describeWorkLeft(questionContext: QuestionContext, module: Module): string {
  const progress = questionContext.findProgress(module);
  if (!progress) return moduleLink(module);

  const sections = module.sections.filter(({ id }) => !progress.sectionIds.includes(id));
  const exercises = listRequiredExercises(module.sections).filter(
    (id) => !progress.exerciseIds.includes(id),
  );
  const left = [
    sections.length > 0 && pluralise(sections.length, 'section'),
    exercises.length > 0 && pluralise(exercises.length, 'exercise'),
    module.hasVideo && !progress.videoWatched && 'the video',
    module.quiz !== null && !progress.quizPassed && 'the quiz',
  ].filter((each) => each !== false);
  return left.length > 0 ? `${moduleLink(module)}: ${joinWithAnd(left)}` : moduleLink(module);
}

export function describeCertificate(questionContext: QuestionContext, facts: AcademyFacts): string {
  const { course, modules } = questionContext;
  const { certificate } = facts.records;
  const page = questionContext.link('certificate page', '/certificate');
  if (!certificate) return cannotLookUp('your certificate', `your ${page}`);

  const { issued, hiddenModules, issuedFrom } = certificate;
  if (issued?.revoked) {
    return `The academy has revoked [your certificate](/certificate/${issued.id}). To ask why, ${writeToUs(facts)}.`;
  }
  if (issued) {
    return `You earned [your certificate](/certificate/${issued.id}) on ${formatDay(issued.day)}. There you can print it, download it as a badge, and copy its link, with which anyone can check it.`;
  }
  if (course.status === 'draft' || modules.length + hiddenModules === 0) {
    return `A course gives no certificate until it is published with modules. Yours will then be on your ${page}.`;
  }

  const left = modules.filter((module) => !questionContext.findProgress(module)?.completed);
  const more = left.length - MAX_MODULES;
  const needsCourse = !hasFullAccess(facts.account, course) && left.some(({ preview }) => !preview);
  return paragraphs(
    left.length > 0
      ? `You get a certificate when you have completed every module. You have completed ${modules.length - left.length} of ${modules.length}, which leaves:`
      : 'You have completed every module that is on show.',
    bullets([
      ...left.slice(0, MAX_MODULES).map((module) => describeWorkLeft(questionContext, module)),
      ...(more > 0 ? [questionContext.link(`${more} more`, '/courses')] : []),
    ]),
    sentences(
      needsCourse && `For that you need the ${questionContext.link('full course', '/pricing')}.`,
      hiddenModules > 0 &&
        `The certificate also waits for ${pluralise(hiddenModules, 'module')} that the academy has taken down for now.`,
      issuedFrom
        ? `It will be on your ${page} from ${formatMoment(issuedFrom, facts)}.`
        : `It will be on your ${page}.`,
    ),
  );
}
