import type { SectionOutline } from '../catalogue/module.contract';
import type { Learning } from './learning.contract';

/** What a module asks of a learner. */
export interface Requirements {
  sectionIds: string[];
  /** The sections whose exercises are required. */
  requiredExerciseIds: string[];
  hasVideo: boolean;
  hasQuiz: boolean;
}

export const listRequiredExercises = (sections: SectionOutline[]) =>
  sections.filter(({ exercise }) => exercise?.required).map(({ id }) => id);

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
  // A required exercise is worth as much as a section.
  const steps = [
    ...module.sectionIds.map((id) => learning.sectionIds.includes(id)),
    ...module.requiredExerciseIds.map((id) => learning.exerciseIds.includes(id)),
  ];
  const earned =
    ((100 - video - quiz) * steps.filter(Boolean).length) / steps.length +
    (learning.videoWatched ? video : 0) +
    (learning.quizPassed ? quiz : 0);
  return Math.min(99, Math.round(earned));
}
