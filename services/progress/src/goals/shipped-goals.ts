import type { ChallengeTerms, GoalDefinition, GoalKind, QuestTerms } from '@academy/contracts';

const REWARDS = {
  easy: { xpReward: 50, gemReward: 5 },
  medium: { xpReward: 100, gemReward: 10 },
  hard: { xpReward: 150, gemReward: 15 },
};

/** The last three slots need nothing new from the course. */
// prettier-ignore
const QUESTS: Record<string, Omit<QuestTerms, 'note' | 'xpReward' | 'gemReward'>> = {
  'first-steps':     { slot: 1, title: 'Three Steps Forward', deed: 'section',      targetValue: 3,  icon: 'book',     difficulty: 'easy',   category: 'skill' },
  'deep-dive':       { slot: 2, title: 'Deep Dive',           deed: 'section',      targetValue: 10, icon: 'zap',      difficulty: 'medium', category: 'skill' },
  'put-to-the-test': { slot: 2, title: 'Put to the Test',     deed: 'quiz',         targetValue: 2,  icon: 'target',   difficulty: 'medium', category: 'skill' },
  finisher:          { slot: 3, title: 'Finisher',            deed: 'module',       targetValue: 1,  icon: 'trophy',   difficulty: 'medium', category: 'mastery' },
  'full-marks':      { slot: 3, title: 'Full Marks',          deed: 'perfect-quiz', targetValue: 1,  icon: 'star',     difficulty: 'hard',   category: 'mastery' },
  refresher:         { slot: 4, title: 'Refresher',           deed: 'review-day',   targetValue: 1,  icon: 'brain',    difficulty: 'easy',   category: 'mastery' },
  'show-up':         { slot: 5, title: 'Show Up',             deed: 'study-day',    targetValue: 3,  icon: 'sparkles', difficulty: 'easy',   category: 'engagement' },
  'in-the-zone':     { slot: 5, title: 'In the Zone',         deed: 'focus-day',    targetValue: 2,  icon: 'clock',    difficulty: 'medium', category: 'engagement' },
  'working-week':    { slot: 5, title: 'A Working Week',      deed: 'study-day',    targetValue: 5,  icon: 'sparkles', difficulty: 'hard',   category: 'engagement' },
  'make-it-stick':   { slot: 6, title: 'Make It Stick',       deed: 'review-day',   targetValue: 3,  icon: 'brain',    difficulty: 'medium', category: 'mastery' },
  'long-memory':     { slot: 6, title: 'Long Memory',         deed: 'review-day',   targetValue: 5,  icon: 'brain',    difficulty: 'hard',   category: 'mastery' },
};

const CHALLENGES: Record<string, ChallengeTerms> = {
  'quick-start': {
    name: 'Quick Start',
    icon: 'zap',
    description: 'Get a module under your belt before the week gets busy.',
    duration: 3,
    minLevel: 1,
    xpMultiplier: 1.5,
    gemReward: 10,
    targets: [
      { deed: 'section', count: 4 },
      { deed: 'quiz', count: 1 },
    ],
  },
  'steady-week': {
    name: 'Steady Week',
    icon: 'clock',
    description: 'Find a time of day that works, and keep to it.',
    duration: 7,
    minLevel: 1,
    xpMultiplier: 2,
    gemReward: 15,
    targets: [
      { deed: 'study-day', count: 5 },
      { deed: 'focus-day', count: 3 },
    ],
  },
  sprint: {
    name: 'Module Sprint',
    icon: 'target',
    description: 'Clear some evenings, and take a real bite out of the course.',
    duration: 7,
    minLevel: 2,
    xpMultiplier: 2,
    gemReward: 25,
    targets: [{ deed: 'module', count: 3 }],
  },
  sharpshooter: {
    name: 'Sharpshooter',
    icon: 'star',
    description: 'Read closely enough to leave no mark behind.',
    duration: 14,
    minLevel: 3,
    xpMultiplier: 3,
    gemReward: 30,
    targets: [{ deed: 'perfect-quiz', count: 3 }],
  },
  marathon: {
    name: 'Memory Marathon',
    icon: 'brain',
    description: 'A month of short reviews, so that what you learned is there when you need it.',
    duration: 30,
    minLevel: 3,
    xpMultiplier: 2.5,
    gemReward: 50,
    targets: [{ deed: 'review-day', count: 20 }],
  },
};

/** What an academy has until an admin changes it. */
export const SHIPPED_GOALS: { [Kind in GoalKind]: GoalDefinition<Kind>[] } = {
  quest: Object.entries(QUESTS).map(([id, quest]) => ({
    id,
    version: 1,
    retired: false,
    terms: { ...quest, ...REWARDS[quest.difficulty], note: null },
  })),
  challenge: Object.entries(CHALLENGES).map(([id, terms]) => ({
    id,
    terms,
    version: 1,
    retired: false,
  })),
};

export const findShippedGoal = <Kind extends GoalKind>(kind: Kind, id: string) =>
  SHIPPED_GOALS[kind].find((each) => each.id === id);
