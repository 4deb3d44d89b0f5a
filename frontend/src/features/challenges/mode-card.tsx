import type { ChallengeMode } from '@academy/api-types';
import { Lock } from 'lucide-react';
import { useId } from 'react';
import { plural } from '../../shared/lib/format';
import { Badge } from '../../shared/ui/badge';
import { Button, ButtonLink } from '../../shared/ui/button';
import { GoalCard } from './goal-card';
import { CompletedButton, GoalProgress, Reward } from './goal-parts';
import { startChallenge } from './queries';
import { Requirements } from './requirements';
import { useMutationButton } from './use-mutation-button';

interface Props {
  mode: ChallengeMode;
  level: number;
}

export function ModeCard({ mode, level }: Props) {
  const run = mode.userChallenge?.isExpired ? null : mode.userChallenge;

  return (
    <GoalCard
      icon={mode.icon}
      title={mode.name}
      kind={`${plural(mode.duration, 'day')} · From level ${mode.minLevel}`}
      description={mode.description}
      isStarted={run !== null}
      isCompleted={run?.isCompleted ?? false}
      footer={
        run ? (
          <>
            <GoalProgress
              name={mode.name}
              done={run.currentScore}
              target={run.targetScore}
              until={run.isCompleted ? undefined : run.expiresAt}
            />
            {run.isCompleted ? (
              <CompletedButton />
            ) : (
              <ButtonLink to="/">Continue Learning</ButtonLink>
            )}
          </>
        ) : (
          <StartAction mode={mode} level={level} />
        )
      }
    >
      <p className="flex flex-wrap gap-2">
        <Badge tone="warning">{mode.xpMultiplier}× XP</Badge>
        <Reward xp={mode.bonusXp} gems={mode.gemReward} />
      </p>
      <Requirements requirements={mode.rules.requirements} steps={run?.steps} />
    </GoalCard>
  );
}

function explainDisabled(
  { minLevel, achievable }: ChallengeMode,
  level: number,
): string | undefined {
  if (level < minLevel) return `Opens at level ${minLevel}. You are at level ${level}.`;
  if (!achievable) return 'Too little of the course is left, or open to you, to complete this one.';
  return undefined;
}

function StartAction({ mode, level }: Props) {
  const noteId = useId();
  const start = useMutationButton({
    send: () => startChallenge(mode.id),
    success: {
      title: 'Challenge Started!',
      description: `You have ${plural(mode.duration, 'day')}, counting today.`,
    },
    failure: 'Challenge not started',
  });
  const whyDisabled = explainDisabled(mode, level);
  const expired = mode.userChallenge;
  const note =
    whyDisabled ??
    (expired &&
      `Time ran out at ${expired.currentScore} of ${expired.targetScore}. You can start again.`);

  return (
    <>
      {note && (
        <p id={noteId} className="text-sm text-muted">
          {note}
        </p>
      )}
      <Button
        {...start}
        variant={whyDisabled ? 'secondary' : 'primary'}
        disabled={whyDisabled !== undefined}
        aria-describedby={note ? noteId : undefined}
      >
        {whyDisabled && <Lock />} Start Challenge
      </Button>
    </>
  );
}
