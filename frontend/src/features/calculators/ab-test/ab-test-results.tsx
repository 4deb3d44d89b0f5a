import { BarList } from '../../../shared/charts/bar-list';
import type { Figure } from '../../../shared/charts/figures';
import { IntervalChart } from '../../../shared/charts/interval-chart';
import {
  formatFine,
  formatNumber,
  formatPercent,
  formatQuantity,
  withSign,
} from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import { Panel } from '../../../shared/ui/panel';
import type { Answer } from '../common/calculator';
import { ResultPanel } from '../common/result-panel';
import type { AbTest } from './ab-test';
import { MAX_FEASIBLE_SAMPLE } from './explain-ab-test';

const points = (share: number) => withSign(formatFine(share * 100, 2));

const liftFigure = ({ a, b, lift }: AbTest): Figure =>
  lift === null
    ? { label: 'Lift', value: '—', note: `${a.name} has no conversions to compare with` }
    : { label: 'Lift', value: withSign(formatPercent(lift)), note: `${b.name} over ${a.name}` };

function stillNeeded({ a, b, needed }: AbTest): Figure {
  const label = 'Visitors still needed';
  if (needed === null) return { label, value: 'Unknown', note: 'There is no gap to detect' };
  const more = a.stillNeeded + b.stillNeeded;
  if (more === 0) return { label, value: 'None', note: 'For 80% power' };
  const value = more > MAX_FEASIBLE_SAMPLE ? 'Over a billion' : formatNumber(more);
  return { label, value, note: 'In all, for 80% power' };
}

export function AbTestResults(answer: Answer<AbTest>) {
  const { a, b, level, z, threshold, isSignificant, confidence, difference, interval } =
    answer.result;
  // A full bar would look like 100%.
  const scale = Math.min(1, 1.5 * Math.max(a.rate, b.rate)) || 1;

  return (
    <>
      <ResultPanel
        explanation={answer}
        badge={
          <Badge tone={isSignificant ? 'success' : 'warning'}>
            {isSignificant ? 'Significant' : 'Not significant'}
          </Badge>
        }
        figures={[
          liftFigure(answer.result),
          { label: 'Confidence', value: `${confidence}%`, note: `You asked for ${level}%` },
          { label: 'z-score', value: formatNumber(z, 3), note: `Significant from ${threshold}` },
          stillNeeded(answer.result),
        ]}
      />
      <Panel title="Conversion rates">
        <BarList
          label="Conversion rates"
          bars={[a, b].map(({ name, rate, conversions, visitors }) => ({
            label: name,
            text: formatPercent(rate, 2),
            share: rate / scale,
            note: `${formatNumber(conversions)} of ${formatQuantity(visitors, 'visitor')}`,
          }))}
        />
        <h3 className="mt-6 mb-3">The {level}% confidence interval</h3>
        <IntervalChart
          {...interval}
          estimate={difference}
          labels={[`${a.name} is better`, 'No difference', `${b.name} is better`]}
          caption={`${b.name} differs from ${a.name} by ${points(difference)} percentage points. The true difference is plausibly between ${points(interval.low)} and ${points(interval.high)} points.`}
        />
      </Panel>
    </>
  );
}
