import { useQueries } from '@tanstack/react-query';
import { useCourse, type CourseModule } from '../../../shared/course/course';
import { useStats } from '../../../shared/course/queries';
import type { CurrentLesson } from '../../../shared/mentor/current-lesson';
import { attemptQuery } from '../../../shared/quiz/queries';
import type { Turn } from '../conversation/exchanges';
import type { PageKind } from '../page-kind';
import type { LearnerState } from './rules';
import { useElapsed } from './use-elapsed';

const IDLE_MS = 300_000;

const awaitsQuiz = ({ quiz, locked, progress, content }: CourseModule) =>
  quiz !== null &&
  !locked &&
  progress?.quizCompleted === false &&
  content.sections.every(({ id }) => progress.sectionIds.includes(id));

/** An attempt runs on when the learner leaves its page, so every module that may have one counts. */
function useMayBeInQuiz(modules: CourseModule[], lesson: CurrentLesson | null) {
  const isCurrent = ({ id }: CourseModule) => id === lesson?.moduleId;

  return useQueries({
    queries: modules
      .filter((module) => isCurrent(module) || awaitsQuiz(module))
      // The module's own page reads its attempt.
      .map((module) => ({ ...attemptQuery(module.id), enabled: !isCurrent(module) })),
    combine: (attempts) => attempts.some((each) => each.isLoading || each.data?.status === 'open'),
  });
}

/** What the rules go by. Null while that is unknown, or the learner is not to be interrupted. */
export function useLearnerState(
  pageKind: PageKind,
  lesson: CurrentLesson | null,
  turn: Turn | null,
): LearnerState | null {
  const modules = useCourse().data;
  const streak = useStats().data?.currentStreak ?? 0;
  const isIdle = useElapsed(`${turn?.number} ${turn?.status}`, IDLE_MS);
  const mayBeInQuiz = useMayBeInQuiz(modules ?? [], lesson);
  if (!modules || mayBeInQuiz || pageKind === 'busy') return null;

  const hasProgress = modules.some(({ progress }) => progress);
  return { pageKind, lesson, modules, hasProgress, streak, isIdle };
}
