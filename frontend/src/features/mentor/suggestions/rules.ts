import { isCompleted, progressPercent, type CourseModule } from '../../../shared/course/course';
import type { CurrentLesson } from '../../../shared/mentor/current-lesson';
import type { PageKind } from '../page-kind';
import { QUESTIONS } from '../questions';

export interface LearnerState {
  pageKind: PageKind;
  lesson: CurrentLesson | null;
  modules: CourseModule[];
  hasProgress: boolean;
  streak: number;
  /** There has been no chat for five minutes. */
  isIdle: boolean;
}

const PRIORITIES = ['high', 'medium', 'low'] as const;

export interface Suggestion {
  /** Names the occasion too, so that dismissing one module's popup leaves the next module's. */
  id: string;
  type: 'tip' | 'encouragement' | 'next-step';
  title: string;
  content: string;
  /** Taking it asks the mentor the question. */
  action: { label: string; question: string };
  priority: (typeof PRIORITIES)[number];
  triggerCondition: string;
}

type Rule = (learnerState: LearnerState) => Suggestion | null;

const findCurrentModule = ({ modules, lesson }: LearnerState) =>
  modules.find(({ id }) => id === lesson?.moduleId);

const newUser: Rule = ({ pageKind, hasProgress }) => {
  if (pageKind !== 'dashboard' || hasProgress) return null;
  return {
    id: 'new-user',
    type: 'next-step',
    title: 'Not sure where to begin?',
    content: 'I can point you to the best first step for your goals.',
    action: { label: 'Show me where', question: QUESTIONS.next },
    priority: 'high',
    triggerCondition: 'no-progress',
  };
};

const streakCelebration: Rule = ({ pageKind, streak }) => {
  if (streak <= 0 || streak % 3 !== 0) return null;
  return {
    id: `streak:${streak}`,
    type: 'encouragement',
    title: `${streak} days in a row!`,
    content: 'A little every day adds up. See how far you have come.',
    action: { label: 'See how I am doing', question: QUESTIONS.howAmIDoing },
    // Not worth interrupting a lesson for.
    priority: pageKind === 'dashboard' ? 'high' : 'medium',
    triggerCondition: 'streak-milestone',
  };
};

/** In a lesson it is that module's completion; elsewhere, the share of modules completed. */
const progressBoost: Rule = (learnerState) => {
  const { modules } = learnerState;
  const module = findCurrentModule(learnerState);
  const percent = module
    ? progressPercent(module)
    : (100 * modules.filter(isCompleted).length) / modules.length;
  if (!(percent > 50 && percent < 80)) return null;
  return {
    id: `progress-boost:${module?.id ?? 'course'}`,
    type: 'encouragement',
    title: 'Past the halfway mark',
    content: `You have done ${Math.round(percent)}% of ${module ? 'this module' : 'the modules'}. Keep going!`,
    action: { label: 'See what is left', question: QUESTIONS.next },
    priority: 'medium',
    triggerCondition: 'past-halfway',
  };
};

const sectionHelp: Rule = (learnerState) => {
  const { lesson } = learnerState;
  const module = findCurrentModule(learnerState);
  if (!lesson || !module || isCompleted(module) || lesson.sectionProgress >= 50) return null;
  return {
    id: `section-help:${module.id}`,
    type: 'tip',
    title: 'Need a hand with this section?',
    content: `I can take you through "${lesson.sectionTitle}".`,
    action: { label: 'Explain it', question: QUESTIONS.explain },
    priority: 'medium',
    triggerCondition: 'early-in-module',
  };
};

const quizPreparation: Rule = (learnerState) => {
  const module = findCurrentModule(learnerState);
  if (!module?.quiz || module.progress?.quizCompleted || isCompleted(module)) return null;
  const isNext = learnerState.lesson?.sectionProgress === 100;
  return {
    id: `quiz-preparation:${module.id}`,
    type: 'tip',
    title: isNext ? 'Ready for the quiz?' : 'A quiz ends this module',
    content: 'I can go over the main points with you before you take it.',
    action: { label: 'Help me prepare', question: QUESTIONS.prepare },
    priority: isNext ? 'high' : 'low',
    triggerCondition: 'quiz-not-done',
  };
};

const focus: Rule = ({ pageKind, modules }) => {
  const begun = modules.filter((module) => progressPercent(module) > 0 && !isCompleted(module));
  if (pageKind !== 'courses' || begun.length <= 2) return null;
  return {
    id: 'focus',
    type: 'tip',
    title: 'One module at a time',
    content: `You have ${begun.length} under way. Finish one before you start another.`,
    action: { label: 'Pick one for me', question: QUESTIONS.next },
    priority: 'medium',
    triggerCondition: 'many-in-progress',
  };
};

const idle: Rule = ({ isIdle, lesson }) => {
  if (!isIdle) return null;
  return {
    id: 'idle',
    type: 'tip',
    title: 'Stuck on something?',
    content: 'Ask in your own words, and I will look it up in the course.',
    action: lesson
      ? { label: 'Show an example', question: QUESTIONS.example }
      : { label: 'Find my weak areas', question: QUESTIONS.weakAreas },
    priority: 'low',
    triggerCondition: 'idle',
  };
};

/** Among equals, the earlier comes first. */
const RULES = [
  newUser,
  sectionHelp,
  focus,
  progressBoost,
  streakCelebration,
  idle,
  quizPreparation,
];

const rank = ({ priority }: Suggestion) => PRIORITIES.indexOf(priority);

/** Everything that applies, most pressing first. */
export const listSuggestions = (learnerState: LearnerState): Suggestion[] =>
  RULES.map((rule) => rule(learnerState))
    .filter((suggestion) => suggestion !== null)
    .sort((a, b) => rank(a) - rank(b));
