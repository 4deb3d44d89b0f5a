import clsx from 'clsx';

const CIRCLE = { cx: 50, cy: 50, r: 44, fill: 'none', strokeWidth: 9 };

const STROKES = { brand: 'stroke-brand', success: 'stroke-success' };

interface Props {
  percent: number;
  label: string;
  tone?: keyof typeof STROKES;
}

export function ProgressRing({ percent, label, tone = 'brand' }: Props) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="relative grid size-28 shrink-0 place-items-center"
    >
      <svg viewBox="0 0 100 100" aria-hidden className="absolute -rotate-90">
        <circle {...CIRCLE} className="stroke-line" />
        {percent > 0 && (
          <circle
            {...CIRCLE}
            pathLength={100}
            strokeDasharray={`${percent} 100`}
            strokeLinecap="round"
            className={clsx('transition-all duration-500', STROKES[tone])}
          />
        )}
      </svg>
      <span className="text-2xl font-semibold tracking-tight tabular-nums">{percent}%</span>
    </div>
  );
}
