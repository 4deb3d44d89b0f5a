import type { ChallengeMode, Leaderboard, LedgerEntry, WeeklyQuest } from '@academy/api-types';
import { builder } from './fixtures';

export const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();

export const aQuest = builder<WeeklyQuest>({
  id: 'sections',
  title: 'Page Turner',
  description: 'Finish 3 sections.',
  icon: 'book',
  difficulty: 'easy',
  category: 'skill',
  deed: 'section',
  targetValue: 3,
  xpReward: 60,
  gemReward: 5,
  weekEnd: inHours(50),
  userProgress: null,
});

export const aMode = builder<ChallengeMode>({
  id: 'sprint',
  name: 'Sprint',
  description: 'A module in three days.',
  icon: 'zap',
  duration: 3,
  rules: { requirements: ['Finish 4 sections', 'Pass a quiz'] },
  xpMultiplier: 1.5,
  bonusXp: 65,
  gemReward: 10,
  minLevel: 1,
  achievable: true,
  userChallenge: null,
});

export const aTry = builder<NonNullable<ChallengeMode['userChallenge']>>({
  currentScore: 4,
  targetScore: 5,
  steps: [
    { done: 4, target: 4 },
    { done: 0, target: 1 },
  ],
  expiresAt: inHours(5),
  isCompleted: false,
  isExpired: false,
});

export const aLeaderboard = builder<Leaderboard>({
  entries: [],
  me: { rank: null, displayName: 'Ana S.', xp: 0, visible: true },
});

export const anXpEntry = builder<LedgerEntry>({
  key: 'quiz:basics',
  kind: 'quiz',
  xp: 50,
  gems: 0,
  day: '2027-03-02',
  at: '2027-03-02T09:00:00.000Z',
  description: 'Passed the quiz of Basics',
});
