import type { ReviewRound, StudyPlan, UserLevel } from '@academy/api-types';

export const aLevel = (changes?: Partial<UserLevel>): UserLevel => ({
  currentLevel: 1,
  currentXp: 0,
  xpToNextLevel: 1000,
  gems: 0,
  title: 'Newcomer',
  freezes: { held: 0, most: 2, price: 30 },
  ...changes,
});

export const aStudyPlan = (changes?: Partial<StudyPlan>): StudyPlan => ({
  goalMinutes: 10,
  suggestedMinutes: 10,
  reminderHour: null,
  ...changes,
});

export const aRound = (changes?: Partial<ReviewRound>): ReviewRound => ({
  questions: [],
  answeredToday: 0,
  rightToday: 0,
  total: 0,
  xp: 0,
  ...changes,
});
