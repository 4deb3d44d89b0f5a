import { isCompleted, percentOf, type CourseModule } from '../../../shared/course/course';
import type { Reading } from '../../../shared/mentor/current-lesson';
import type { Place } from '../page-kind';
import { QUESTIONS } from '../questions';

export interface Situation {
  place: Place;
  reading: Reading | null;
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

type Rule = (situation: Situation) => Suggestion | null;

const moduleOnShow = ({ modules, reading }: Situation) =>
  modules.find(({ id }) => id === reading?.moduleId);

const newUser: Rule = ({ place, hasProgress }) => {
  if (place !== 'dashboard' || hasProgress) return null;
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

const streakCelebration: Rule = ({ place, streak }) => {
  if (streak <= 0 || streak % 3 !== 0) return null;
  return {
    id: `streak:${streak}`,
    type: 'encouragement',
    title: `${streak} days in a row!`,
    content: 'A little every day adds up. See how far you have come.',
    action: { label: 'See how I am doing', question: QUESTIONS.standing },
    // Not worth interrupting a lesson for.
    priority: place === 'dashboard' ? 'high' : 'medium',
    triggerCondition: 'streak-milestone',
  };
};

/** In a lesson it is that module's completion; elsewhere, the share of modules completed. */
const progressBoost: Rule = (situation) => {
  const { modules } = situation;
  const module = moduleOnShow(situation);
  const percent = module
    ? percentOf(module)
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

const sectionHelp: Rule = (situation) => {
  const { reading } = situation;
  const module = moduleOnShow(situation);
  if (!reading || !module || isCompleted(module) || reading.sectionProgress >= 50) return null;
  return {
    id: `section-help:${module.id}`,
    type: 'tip',
    title: 'Need a hand with this section?',
    content: `I can take you through "${reading.sectionTitle}".`,
    action: { label: 'Explain it', question: QUESTIONS.explain },
    priority: 'medium',
    triggerCondition: 'early-in-module',
  };
};

const quizPreparation: Rule = (situation) => {
  const module = moduleOnShow(situation);
  if (!module?.quiz || module.progress?.quizCompleted || isCompleted(module)) return null;
  const isNext = situation.reading?.sectionProgress === 100;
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

const focus: Rule = ({ place, modules }) => {
  const begun = modules.filter((module) => percentOf(module) > 0 && !isCompleted(module));
  if (place !== 'courses' || begun.length <= 2) return null;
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

const idle: Rule = ({ isIdle, reading }) => {
  if (!isIdle) return null;
  return {
    id: 'idle',
    type: 'tip',
    title: 'Stuck on something?',
    content: 'Ask in your own words, and I will look it up in the course.',
    action: reading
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
export const suggestionsFor = (situation: Situation): Suggestion[] =>
  RULES.flatMap((rule) => rule(situation) ?? []).sort((a, b) => rank(a) - rank(b));
