import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Zap } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { formatNumber } from '../../shared/numbers/format';
import { levelQuery } from '../../shared/rewards/queries';
import { TONES } from '../../shared/ui/tones';

const GAIN_MS = 4000;

export function XpChip() {
  const xp = useQuery(levelQuery).data?.currentXp;
  return xp === undefined ? null : <Chip xp={xp} />;
}

/**
 * Read off the total rather than the notices, so that what was earned while the page was not
 * connected shows too. Awards that come close together add up.
 */
function useGain(xp: number): number {
  const [settled, setSettled] = useState(xp);

  useEffect(() => {
    if (xp === settled) return undefined;
    const timer = setTimeout(setSettled, GAIN_MS, xp);
    return () => {
      clearTimeout(timer);
    };
  }, [xp, settled]);

  return xp - settled;
}

function Chip({ xp }: { xp: number }) {
  const gain = useGain(xp);
  const gainLabel = gain > 0 ? `+${formatNumber(gain)} XP` : null;

  return (
    <>
      <Link
        to="/challenges"
        aria-label={`${gainLabel ? `${gainLabel}, now ` : ''}${formatNumber(xp)} XP: Challenge Arena`}
        className="mx-1 flex h-10 shrink-0 items-center rounded-control"
      >
        <span
          key={gainLabel}
          className={clsx(
            'flex min-w-20 items-center justify-center gap-1 rounded-full px-2 py-1 text-xs font-semibold whitespace-nowrap',
            gainLabel ? 'animate-arrive bg-brand text-on-brand' : TONES.brand,
          )}
        >
          <Zap className="size-3.5 fill-current" />
          {gainLabel ?? `${formatNumber(xp)} XP`}
        </span>
      </Link>
      <span role="status" aria-label="XP earned" className="sr-only">
        {gainLabel}
      </span>
    </>
  );
}
