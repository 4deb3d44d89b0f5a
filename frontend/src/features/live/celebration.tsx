import type { Milestone } from '@academy/api-types';
import { Trophy, X } from 'lucide-react';
import { useEffect, useState } from 'react';

const SHOWN_MS = 8000;

const HEADLINES = { quest: 'Quest complete!', challenge: 'Challenge won!', level: 'Level up!' };

interface Props {
  milestones: Milestone[];
  onDone: () => void;
}

/** Not a toast, which would hold up the ones that come with it, and in another corner than they. */
export function Celebration({ milestones, onDone }: Props) {
  return (
    <div role="status" aria-label="Milestones">
      {milestones.length > 0 && <Card milestones={milestones} onDone={onDone} />}
    </div>
  );
}

function Card({ milestones, onDone }: Props) {
  const [isPaused, setPaused] = useState(false);
  const pauseHandler = (paused: boolean) => () => {
    setPaused(paused);
  };

  useEffect(() => {
    if (isPaused) return undefined;
    const timer = setTimeout(onDone, SHOWN_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [milestones, isPaused, onDone]);

  return (
    <div
      className="night-panel pointer-events-auto flex md:animate-arrive items-center gap-3 border-on-night/20 py-2 pr-2 pl-4 md:m-6 md:w-80 md:rounded-card md:border md:py-3 md:shadow-raised"
      onPointerEnter={pauseHandler(true)}
      onPointerLeave={pauseHandler(false)}
      onFocus={pauseHandler(true)}
      onBlur={pauseHandler(false)}
    >
      <Trophy className="size-6 shrink-0 text-on-night-accent" />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1 text-sm">
        {milestones.map(({ kind, name }, index) => (
          <p key={index}>
            <strong className="font-semibold text-on-night-accent">{HEADLINES[kind]}</strong>{' '}
            <span className="inline-block">{name}</span>
          </p>
        ))}
      </div>
      <button
        type="button"
        aria-label="Dismiss the celebration"
        className="grid size-9 shrink-0 place-items-center rounded-control text-on-night-muted hover:bg-on-night/10"
        onClick={onDone}
      >
        <X className="size-4" />
      </button>
    </div>
  );
}
