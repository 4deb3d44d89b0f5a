import type { ChallengeMode } from '@academy/api-types';
import { Circle, CircleCheck } from 'lucide-react';

interface Props {
  requirements: string[];
  /** Left out unless the challenge is under way or completed. */
  steps?: NonNullable<ChallengeMode['userChallenge']>['steps'];
}

export function Requirements({ requirements, steps }: Props) {
  return (
    <ul aria-label="Requirements" className="grid grid-cols-1 gap-1.5 text-sm">
      {requirements.map((requirement, index) => {
        const step = steps?.[index];
        return (
          <li key={requirement} className="flex gap-2">
            {step && step.done >= step.target ? (
              <CircleCheck className="h-lh w-4 shrink-0 text-success" />
            ) : (
              <Circle className="h-lh w-4 shrink-0 text-line-strong" />
            )}
            <span className="min-w-0 flex-1">{requirement}</span>{' '}
            {step && (
              <span className="shrink-0 text-muted tabular-nums">
                {Math.min(step.done, step.target)} of {step.target}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
