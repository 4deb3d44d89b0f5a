import type { Stats } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { displayName, useUser } from '../../shared/account/user';
import { useHasExtra } from '../../shared/course/current-course';
import { formatCompact, formatMoney } from '../../shared/numbers/format';

/** Small sums in full, and others in thousands or millions: $40, $12.5K, $3M. */
const shortMoney = (amount: number) =>
  Math.abs(amount) < 1000 ? formatMoney(amount) : formatCompact(amount, '$');

interface Props {
  stats: Stats;
  hasStarted: boolean;
  completedCount: number;
  moduleCount: number;
}

export function WelcomeBanner({ stats, hasStarted, completedCount, moduleCount }: Props) {
  const user = useUser();
  // A return on investment means little in a course that has no calculators for one.
  const showsRoi = useHasExtra('calculators') || stats.estimatedRoi !== 0;
  const figures: { label: string; value: number | string; to?: string }[] = [
    { label: 'Day Streak', value: stats.currentStreak },
    { label: 'Modules Done', value: `${completedCount}/${moduleCount}` },
  ];
  if (showsRoi) {
    figures.push({
      label: 'Estimated ROI',
      value: shortMoney(stats.estimatedRoi),
      // It stays at nothing until the learner records a return, which is done there.
      to: '/analytics?tab=roi',
    });
  }

  return (
    <div className="flex justify-between gap-x-8 gap-y-4 max-md:flex-col md:items-center">
      <div className="min-w-0">
        <h1 className="text-2xl sm:text-3xl">
          {hasStarted ? 'Welcome back' : 'Welcome'}, {displayName(user)}
        </h1>
        <p className="mt-1.5 text-muted max-sm:hidden">A little each day goes a long way.</p>
      </div>
      <ul
        aria-label="Your figures"
        className="card grid shrink-0 auto-cols-fr grid-flow-col divide-x py-3"
      >
        {figures.map(({ label, value, to }) => (
          <li key={label} className="relative px-2 text-center text-xs text-muted sm:px-6">
            <span className="block text-xl font-semibold tracking-tight text-ink sm:text-2xl">
              {value}
            </span>{' '}
            {to ? (
              <Link to={to} className="stretched-link text-link">
                {label}
              </Link>
            ) : (
              label
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
