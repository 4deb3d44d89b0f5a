import type { Learning } from './learning.contract';

/** What a module asks of a learner. */
export interface Requirements {
  sectionIds: string[];
  hasVideo: boolean;
  hasQuiz: boolean;
}

const VIDEO_PERCENT = 20;
const QUIZ_PERCENT = 20;

/**
 * The one definition of a module's percent, shared so that the figure in an event and the figure
 * on the screen agree. It is 100 exactly when the module is completed.
 */
export function calculatePercent(learning: Learning, module: Requirements): number {
  if (learning.completed) return 100;

  const video = module.hasVideo ? VIDEO_PERCENT : 0;
  const quiz = module.hasQuiz ? QUIZ_PERCENT : 0;
  const done = module.sectionIds.filter((id) => learning.sectionIds.includes(id)).length;
  const earned =
    ((100 - video - quiz) * done) / module.sectionIds.length +
    (learning.videoWatched ? video : 0) +
    (learning.quizPassed ? quiz : 0);
  return Math.min(99, Math.round(earned));
}
