import type { ModuleSummary, ProgressRecord } from '@academy/api-types';
import { combineQueries } from '../api/combine-queries';
import { isolated } from '../lib/direction';
import { useModules, useProgress } from './queries';

/** A module, with what the learner has done in it. */
export interface CourseModule extends ModuleSummary {
  progress: ProgressRecord | undefined;
  /** The earlier module to complete first, if the course's order is what locks this one. */
  waitsFor?: Pick<ModuleSummary, 'id' | 'title'>;
}

export function useCourse() {
  return combineQueries(useModules(), useProgress(), (modules, records) => {
    const findProgress = ({ id }: ModuleSummary) => records.find(({ moduleId }) => moduleId === id);
    const firstLeft = modules.find((module) => !findProgress(module)?.completed);

    return modules.map((module): CourseModule => {
      const withProgress = { ...module, progress: findProgress(module) };
      if (module.lockReason !== 'earlier_module_required') return withProgress;
      // The progress tells of a completion a moment before the list does.
      if (module === firstLeft) return { ...withProgress, locked: false, lockReason: null };
      return { ...withProgress, waitsFor: firstLeft };
    });
  });
}

export const describeLock = ({ waitsFor }: CourseModule) =>
  waitsFor ? `Complete "${isolated(waitsFor.title)}" first` : 'Part of the full course';

export const isCompleted = ({ progress }: CourseModule) => progress?.completed ?? false;

export const progressPercent = ({ progress }: CourseModule) => progress?.progressPercentage ?? 0;

/** Nobody has told the academy how long a video is. */
const VIDEO_MINUTES = 5;
const QUESTION_MINUTES = 1;

/** The minutes of the sections, required exercises, video and quiz that are left, within the module's own estimate. */
export function minutesLeft(module: CourseModule): number {
  if (isCompleted(module)) return 0;
  const left = countRemainingMinutes(module);
  const whole = countRemainingMinutes({ ...module, progress: undefined });
  return whole > module.estimatedMinutes
    ? Math.ceil((left * module.estimatedMinutes) / whole)
    : left;
}

function countRemainingMinutes({ content, hasVideo, quiz, progress }: CourseModule): number {
  const unread = content.sections.filter(({ id }) => !progress?.sectionIds.includes(id));
  const reading = unread.reduce((sum, section) => sum + section.estimatedMinutes, 0);
  const watching = hasVideo && !progress?.videoWatched ? VIDEO_MINUTES : 0;
  const practising = content.sections
    .flatMap(({ id, exercise }) =>
      exercise?.required && !progress?.exerciseIds.includes(id) ? exercise : [],
    )
    .reduce((sum, exercise) => sum + exercise.estimatedMinutes, 0);
  const studying = reading + watching + practising;
  if (!quiz || progress?.quizCompleted) return studying;
  return studying + Math.min(quiz.timeLimit, quiz.questionCount * QUESTION_MINUTES);
}

export const positionLabel = (module: Pick<ModuleSummary, 'moduleNumber' | 'totalModules'>) =>
  `Module ${module.moduleNumber} of ${module.totalModules}`;

export function actionLabel(module: CourseModule): string {
  if (module.locked) return 'View Outline';
  if (isCompleted(module)) return 'Review Module';
  return progressPercent(module) > 0 ? 'Continue Module' : 'Start Module';
}

const lastWorkedOn = (module: CourseModule) => module.progress?.updatedAt ?? '';

/** Most pressing first: open before locked, then the latest worked on, then course order. */
export const sortUnfinished = (modules: CourseModule[]) =>
  modules
    .filter((module) => !isCompleted(module))
    .sort(
      (a, b) =>
        Number(a.locked) - Number(b.locked) || lastWorkedOn(b).localeCompare(lastWorkedOn(a)),
    );
