import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { DataTable } from './data-table';

/** Lines differ in their dashes too, for those who cannot tell the colours apart. */
const STROKES = [
  { stroke: 'var(--color-brand-ink)' },
  { stroke: 'var(--color-success)', strokeDasharray: '6 4' },
  { stroke: 'var(--color-warning)', strokeDasharray: '2 4' },
];

const AXIS = {
  tickLine: false,
  axisLine: false,
  tick: { fill: 'var(--color-muted)', fontSize: 12 },
};

const TOOLTIP = {
  background: 'var(--color-surface)',
  border: '1px solid var(--color-line)',
  borderRadius: 'var(--radius-control)',
  boxShadow: 'var(--shadow-raised)',
  color: 'var(--color-ink)',
  fontSize: 13,
};

export interface TrendPoint {
  label: string;
  /** Names the point in the tooltip and the table, where there is more room than on the axis. */
  name?: string;
  /** One for each series. A line passes over a null, which is not a zero. */
  values: (number | null)[];
}

interface Props {
  title: string;
  /** What the points are: `Month`. */
  period: string;
  /** The names of up to three lines. */
  series: string[];
  points: TrendPoint[];
  format: (value: number) => string;
  formatTick: (value: number) => string;
  /** The top of a fixed scale, such as 100 for a score. */
  max?: number;
  /** For separate measurements, of which there may be only one. */
  hasDots?: boolean;
}

/** Lines over time, with the same figures in a table. Load it lazily: recharts is heavy. */
export function TrendChart({
  title,
  period,
  series,
  points,
  format,
  formatTick,
  max,
  hasDots = false,
}: Props) {
  // Recharts finds a point by its value on the axis, and labels may repeat.
  const data = points.map((point, place) => ({ ...point, place }));
  const labelAt = (place: number) => points[place]?.label ?? '';
  const nameAt = (place: number) => points[place]?.name ?? `${period} ${labelAt(place)}`;
  const cell = (value: number | null) => (value === null ? '—' : format(value));

  return (
    <figure>
      <figcaption className="text-sm font-medium">{title}</figcaption>
      {series.length > 1 && <Legend series={series} />}
      <LineChart
        responsive
        className="mt-3 h-64 w-full"
        data={data}
        margin={{ top: 8, right: 12, bottom: 0, left: 0 }}
        aria-label={`${title}. The arrow keys move along it, and a table follows.`}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          {...AXIS}
          dataKey="place"
          tickFormatter={labelAt}
          padding={hasDots ? { left: 16, right: 16 } : undefined}
          height={44}
          interval="equidistantPreserveStart"
          minTickGap={12}
          label={{ value: period, position: 'insideBottom', ...AXIS.tick }}
        />
        <YAxis
          {...AXIS}
          width="auto"
          niceTicks="snap125"
          domain={[0, max ?? 'auto']}
          tickFormatter={formatTick}
        />
        <ReferenceLine y={0} ifOverflow="extendDomain" stroke="var(--color-line-strong)" />
        <Tooltip
          isAnimationActive={false}
          contentStyle={TOOLTIP}
          cursor={{ stroke: 'var(--color-line-strong)' }}
          separator=": "
          labelFormatter={(place) => nameAt(Number(place))}
          formatter={(value) => format(Number(value))}
        />
        {series.map((name, index) => (
          <Line
            key={name}
            {...STROKES[index]}
            name={name}
            dataKey={(point: TrendPoint) => point.values[index]}
            strokeWidth={2.5}
            connectNulls
            dot={hasDots && { fill: STROKES[index]?.stroke, r: 2.5, strokeDasharray: 'none' }}
            activeDot={{ stroke: 'var(--color-surface)', r: 5 }}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
      <details className="mt-2">
        <summary className="text-link w-fit py-2 text-sm">Show as a table</summary>
        <DataTable
          caption={title}
          columns={[period, ...series]}
          rows={points.map(({ label, name = label, values }) => [name, ...values.map(cell)])}
        />
      </details>
    </figure>
  );
}

function Legend({ series }: Pick<Props, 'series'>) {
  return (
    <div aria-hidden className="mt-1.5 flex flex-wrap gap-x-5 gap-y-1 text-sm text-muted">
      {series.map((name, index) => (
        <span key={name} className="flex items-center gap-2">
          <svg width={26} height={4}>
            <line x2={26} y1={2} y2={2} strokeWidth={2.5} {...STROKES[index]} />
          </svg>
          {name}
        </span>
      ))}
    </div>
  );
}
