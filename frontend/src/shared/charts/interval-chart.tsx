interface Props {
  low: number;
  estimate: number;
  high: number;
  /** What it means to be below zero, at it and above it. */
  labels: [string, string, string];
  /** Says in words what the picture shows. */
  caption: string;
}

/** An estimate and its range, against a zero in the middle. */
export function IntervalChart({ low, estimate, high, labels, caption }: Props) {
  const reach = Math.max(Math.abs(low), Math.abs(high)) || 1;
  const toPercent = (value: number) => 50 + (45 * value) / reach;
  const [below, zero, above] = labels;

  return (
    <figure>
      <div aria-hidden>
        <div className="relative h-14 rounded-control bg-sunken forced-color-adjust-none">
          <div
            className="absolute top-1/2 h-3 -translate-y-1/2 rounded-full bg-brand"
            style={{ left: `${toPercent(low)}%`, right: `${100 - toPercent(high)}%` }}
          />
          <div className="absolute inset-y-0 left-1/2 border-l border-dashed border-ink" />
          <div
            className="absolute top-1/2 size-5 -translate-1/2 rounded-full border-3 border-surface bg-ink"
            style={{ left: `${toPercent(estimate)}%` }}
          />
        </div>
        <div className="mt-1.5 grid grid-cols-3 gap-2 text-xs text-muted">
          <span>{below}</span>
          <span className="text-center">{zero}</span>
          <span className="text-right">{above}</span>
        </div>
      </div>
      <figcaption className="mt-3 text-sm">{caption}</figcaption>
    </figure>
  );
}
