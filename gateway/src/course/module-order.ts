import type { ModuleProgress } from '@academy/contracts';

/** Time alone is not work: the learner may only have looked at the module. */
const isBegun = ({ sectionIds, videoWatched, quizScore, completed }: ModuleProgress) =>
  completed || sectionIds.length > 0 || videoWatched || quizScore !== null;

/**
 * The modules that wait for an earlier one, in a course that is taken in order. One that the learner
 * has begun never waits, so a change of order takes no work away from them.
 */
export function findWaitingModules(orderedIds: string[], progress: ModuleProgress[]): Set<string> {
  const byModule = new Map(progress.map((work) => [work.moduleId, work]));
  const waiting = new Set<string>();
  let isEarlierLeft = false;

  for (const moduleId of orderedIds) {
    const work = byModule.get(moduleId);
    if (isEarlierLeft && !(work && isBegun(work))) waiting.add(moduleId);
    if (!work?.completed) isEarlierLeft = true;
  }
  return waiting;
}
