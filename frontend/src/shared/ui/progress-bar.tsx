import clsx from 'clsx';

interface Props {
  percent: number;
  label: string;
  onNight?: boolean;
}

export function ProgressBar({ percent, label, onNight }: Props) {
  const fill = percent === 100 ? 'bg-success' : 'bg-brand';
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={clsx(
        'h-2 w-full overflow-hidden rounded-full',
        onNight ? 'bg-on-night/20' : 'bg-line',
      )}
    >
      <div
        className={clsx(
          'h-full rounded-full transition-[width] duration-500',
          onNight ? 'bg-on-night-accent' : fill,
        )}
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
