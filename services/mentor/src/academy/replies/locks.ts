import { fold } from '@academy/contracts/search';
import { moduleLink } from '../../answers/markdown';
import type { QuestionContext } from '../../answers/question-context';

const ASKS_ABOUT_A_LOCK =
  /^(?:why is|whys|why cant i (?:open|access)|how (?:do i|can i|to) unlock|unlock) (?:the )?(?:module )?(.+?)(?: module)?(?: still)?( locked)?$/;

const toPlain = (text: string) =>
  fold(text)
    .replaceAll("'", '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const findUnfinished = (questionContext: QuestionContext) =>
  questionContext.modules.find((module) => !questionContext.findProgress(module)?.completed);

/** For someone who has the course, only its order can lock a module. Undefined if none is locked. */
export function explainOrder(questionContext: QuestionContext): string | undefined {
  const next = findUnfinished(questionContext);
  if (!next || !questionContext.modules.some((module) => questionContext.isLocked(module))) {
    return undefined;
  }
  return `Its modules open in order, each when you have completed those before it. Your next one is ${moduleLink(next)}.`;
}

/** "Why is Rye Bread locked?" has the course's own words in it, so no topic fits it. */
export function explainNamedLock(questionContext: QuestionContext): string | undefined {
  const text = toPlain(questionContext.question);
  const [, title, saysLocked] = ASKS_ABOUT_A_LOCK.exec(text) ?? [];
  if (!title || (/^(why is|whys) /.test(text) && !saysLocked)) return undefined;

  const module = questionContext.modules.find((each) => toPlain(each.title) === title);
  if (!module || !questionContext.isLocked(module)) return undefined;
  return `${moduleLink(module)} is locked for you, as it ${questionContext.describeLock(module)}.`;
}
