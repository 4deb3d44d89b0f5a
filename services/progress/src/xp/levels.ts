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

const levelTitle = (level: number) => TITLES[Math.min(level, TITLES.length) - 1] ?? '';

export function levelForXp(xp: number) {
  const currentLevel = Math.floor(xp / XP_PER_LEVEL) + 1;
  return {
    currentLevel,
    currentXp: xp,
    xpToNextLevel: currentLevel * XP_PER_LEVEL - xp,
    title: levelTitle(currentLevel),
  };
}

/** One for each level that was reached on the way between two totals. */
export function levelRewards(xpBefore: number, xpAfter: number, cause: Reward): Reward[] {
  const rewards: Reward[] = [];
  const reached = levelForXp(xpAfter).currentLevel;
  for (let level = levelForXp(xpBefore).currentLevel + 1; level <= reached; level++) {
    rewards.push({
      key: `level:${level}`,
      kind: 'level',
      name: `Level ${level}: ${levelTitle(level)}`,
      xp: 0,
      gems: GEMS_PER_LEVEL,
      day: cause.day,
      at: cause.at,
    });
  }
  return rewards;
}
