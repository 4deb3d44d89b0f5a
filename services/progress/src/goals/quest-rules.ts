import type { FieldErrors, GoalDefinition, QuestTerms, WeeklyQuest } from '@academy/contracts';
import { daysBetween } from '@academy/platform';
import { isDaily } from '../xp/xp-rules';
import { obstacleTo, wordsFor } from './goal-targets';
import type { WorkLeft } from './goal-progress';

export type Quest = GoalDefinition<'quest'>;

export const goalOf = ({ deed, targetValue }: QuestTerms) => ({ deed, count: targetValue });

/** One from each slot. They follow from the date, so they renew with no job. */
export function questsOf(monday: string, all: Quest[]): Quest[] {
  const week = daysBetween('1970-01-05', monday) / 7;
  const active = all.filter(({ retired }) => !retired);

  return active.filter((quest) => {
    const turns = active.filter(({ terms }) => terms.slot === quest.terms.slot);
    return turns[week % turns.length] === quest;
  });
}

export function cardOf(quest: QuestTerms): Omit<WeeklyQuest, 'id' | 'weekEnd' | 'userProgress'> {
  const { note, slot: _, ...shown } = quest;
  const period = isDaily(quest.deed) && quest.targetValue > 1 ? ' this week' : '';
  const goal = `${wordsFor(goalOf(quest))}${period}.`;
  return { ...shown, description: note ? `${goal} ${note}` : goal };
}

export function questProblems(quest: QuestTerms, course: WorkLeft): FieldErrors {
  const obstacle = obstacleTo(goalOf(quest), 7, course);
  return obstacle ? { targetValue: obstacle } : {};
}
