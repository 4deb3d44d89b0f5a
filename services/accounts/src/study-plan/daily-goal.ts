import type { Choice } from '@academy/contracts';

/** About a seventh of the least that the learner said they have in a week. */
const SUGGESTED_MINUTES: Record<Choice<'timeCommitment'>, number> = {
  '1-2_hours': 10,
  '3-5_hours': 25,
  '6-10_hours': 50,
  '10+_hours': 85,
};

export interface GoalChoices {
  goalMinutes: number | null;
  timeCommitment: Choice<'timeCommitment'> | null;
}

export function dailyGoal({ goalMinutes, timeCommitment }: GoalChoices) {
  const suggestedMinutes = SUGGESTED_MINUTES[timeCommitment ?? '1-2_hours'];
  return { goalMinutes: goalMinutes ?? suggestedMinutes, suggestedMinutes };
}
