import type { UserLevel } from '@academy/api-types';
import { Gem } from 'lucide-react';
import { formatNumber, formatQuantity } from '../../shared/numbers/format';
import { ProgressBar } from '../../shared/ui/progress-bar';

const XP_PER_LEVEL = 1000;

export function LevelBanner({ level }: { level: UserLevel }) {
  const { currentLevel, currentXp, xpToNextLevel, gems, title } = level;

  return (
    <section aria-label="Your level" className="night-panel rounded-card p-5 sm:p-6">
      <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
        <div>
          <p className="eyebrow text-on-night-accent">Level {currentLevel}</p>
          <p className="text-2xl font-semibold tracking-tight">{title}</p>
        </div>
        <p className="flex items-center gap-2 rounded-full bg-on-night/10 px-3.5 py-2 text-sm font-semibold">
          <Gem className="size-4 text-on-night-accent" /> {formatQuantity(gems, 'gem')}
        </p>
      </div>
      <ProgressBar
        onNight
        label={`Progress to level ${currentLevel + 1}`}
        percent={Math.floor((100 * (XP_PER_LEVEL - xpToNextLevel)) / XP_PER_LEVEL)}
      />
      <p className="mt-2 flex flex-wrap justify-between gap-x-4 text-sm">
        <span className="font-semibold">{formatNumber(currentXp)} XP</span>
        <span className="text-on-night-muted">
          {formatNumber(xpToNextLevel)} XP to level {currentLevel + 1}
        </span>
      </p>
    </section>
  );
}
