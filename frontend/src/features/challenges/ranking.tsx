import type { Leaderboard } from '@academy/api-types';
import clsx from 'clsx';
import { formatNumber } from '../../shared/numbers/format';
import { TONES } from '../../shared/ui/tones';

const HIGHLIGHTED_RANKS = 3;

export function Ranking({ entries }: Pick<Leaderboard, 'entries'>) {
  return (
    <table aria-label="Ranking" className="mt-3 w-full table-fixed text-left text-sm">
      <thead className="text-xs text-muted">
        <tr className="*:px-2 *:py-2 *:font-medium">
          <th className="w-14">Rank</th>
          <th>Learner</th>
          <th className="w-20 text-right">XP</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ rank, displayName, xp, isMe }, index) => (
          <tr key={index} className={clsx('border-t *:px-2 *:py-2', isMe && 'bg-brand-soft')}>
            <td>
              <span
                className={clsx(
                  'grid size-7 place-items-center rounded-full font-semibold tabular-nums',
                  rank <= HIGHLIGHTED_RANKS ? TONES.warning : 'text-muted',
                )}
              >
                {rank}
              </span>
            </td>
            <th scope="row" className="font-medium">
              <bdi>{displayName}</bdi>
              {isMe && <span className="text-brand-ink"> (you)</span>}
            </th>
            <td className="text-right tabular-nums">{formatNumber(xp)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
