import type { FieldErrors, GoalDefinition, QuestTerms, WeeklyQuest } from '@academy/contracts';
import { daysBetween } from '@academy/platform';
import { isDaily } from '../xp/xp-rules';
import type { WorkLeft } from './goal-progress';
import { describeTarget, findTargetProblem } from './goal-targets';

export type Quest = GoalDefinition<'quest'>;

export const toQuestTarget = ({ deed, targetValue }: QuestTerms) => ({ deed, count: targetValue });

/** One from each slot. They follow from the date, so they renew with no job. */
export function selectWeeklyQuests(monday: string, all: Quest[]): Quest[] {
  const week = daysBetween('1970-01-05', monday) / 7;
  const active = all.filter(({ retired }) => !retired);

  return active.filter((quest) => {
    const turns = active.filter(({ terms }) => terms.slot === quest.terms.slot);
    return turns[week % turns.length] === quest;
  });
}

export function toQuestCard(
  quest: QuestTerms,
): Omit<WeeklyQuest, 'id' | 'weekEnd' | 'userProgress'> {
  const { note, slot: _, ...shown } = quest;
  const period = isDaily(quest.deed) && quest.targetValue > 1 ? ' this week' : '';
  const goal = `${describeTarget(toQuestTarget(quest))}${period}.`;
  return { ...shown, description: note ? `${goal} ${note}` : goal };
}

export function questProblems(quest: QuestTerms, course: WorkLeft): FieldErrors {
  const obstacle = findTargetProblem(toQuestTarget(quest), 7, course);
  return obstacle ? { targetValue: obstacle } : {};
}
