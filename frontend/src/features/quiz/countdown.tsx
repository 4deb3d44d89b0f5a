import { Timer } from 'lucide-react';
import { TONES } from '../../shared/ui/tones';

const HURRY_SECONDS = 60;

export function Countdown({ seconds }: { seconds: number }) {
  const hurry = seconds <= HURRY_SECONDS;

  return (
    <div
      className={`relative flex items-center gap-1.5 rounded-full px-3 py-1 ${TONES[hurry ? 'danger' : 'neutral']}`}
    >
      <Timer className="size-4" />
      <span role="timer" aria-label="Time left" className="text-sm font-semibold tabular-nums">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <span aria-live="polite" className="sr-only">
        {hurry && 'The last minute has begun.'}
      </span>
    </div>
  );
}
