import { Brain } from 'lucide-react';
import { useTodaysRound } from '../../shared/learning/queries';
import { plural } from '../../shared/lib/format';
import { PromptCard } from './prompt-card';

export function ReviewCard() {
  const round = useTodaysRound().data;
  if (!round?.questions.length) return null;

  const reward =
    round.xp > 0 ? ` A finished round earns ${round.xp} XP and counts towards your streak.` : '';

  return (
    <PromptCard
      icon={Brain}
      title="Daily Review"
      text={`${plural(round.questions.length, 'question')} waiting.${reward}`}
      action={round.answeredToday > 0 ? 'Continue Review' : 'Start Review'}
      to="/review"
    />
  );
}
