import type { Reward } from '@academy/contracts';

const XP_PER_LEVEL = 1000;
const GEMS_PER_LEVEL = 20;

/** By level. The last is kept from then on. */
const TITLES = [
  'Newcomer',
  'Explorer',
  'Practitioner',
  'Builder',
  'Strategist',
  'Expert',
  'Leader',
  'Visionary',
];

export function levelOf(xp: number) {
  const currentLevel = Math.floor(xp / XP_PER_LEVEL) + 1;
  return {
    currentLevel,
    currentXp: xp,
    xpToNextLevel: currentLevel * XP_PER_LEVEL - xp,
    title: TITLES[Math.min(currentLevel, TITLES.length) - 1] ?? '',
  };
}

/** One for each level that was reached on the way between two totals. */
export function levelRewards(before: number, after: number, by: Reward): Reward[] {
  const first = levelOf(before).currentLevel + 1;

  return Array.from({ length: levelOf(after).currentLevel - first + 1 }, (_, index) => {
    const { currentLevel: level, title } = levelOf((first + index - 1) * XP_PER_LEVEL);
    return {
      ...{ key: `level:${level}`, kind: 'level', name: `Level ${level}: ${title}` },
      ...{ xp: 0, gems: GEMS_PER_LEVEL, day: by.day, at: by.at },
    };
  });
}
