import { BarList, type Bar } from '../../../shared/charts/bar-list';
import { DataTable } from '../../../shared/charts/data-table';
import type { Figure } from '../../../shared/charts/figures';
import {
  formatFine,
  formatMoney,
  formatNumber,
  formatPercent,
  formatQuantity,
  withSign,
} from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import type { Answer } from '../common/calculator';
import { ResultPanel } from '../common/result-panel';
import type { Funnel } from './funnel';

function buildBars({ stages, steps, entered, weakest }: Funnel): Bar[] {
  return stages.map((stage) => {
    const bar = {
      label: stage.name,
      text: formatNumber(stage.count),
      share: stage.count / entered,
    };
    const step = steps.find(({ to }) => to === stage);
    if (!step) return bar;

    const isFlagged = step === weakest;
    const note = `${formatPercent(step.rate)} of ${step.from.name}, ${formatNumber(step.lost)} lost`;
    return { ...bar, isFlagged, note: isFlagged ? `${note}: the weakest step` : note };
  });
}

export function ConversionResults(answer: Answer<Funnel>) {
  const { entered, sales, overallRate, steps, weakest, lift, saleValue } = answer.result;
  const canLift = weakest !== undefined && sales > 0;
  const worth = (more: number) =>
    withSign(
      saleValue === undefined ? formatFine(more) : formatMoney(more * saleValue, answer.currency),
    );

  const figures: Figure[] = [
    {
      label: 'Overall conversion',
      value: formatPercent(overallRate, 2),
      note: `${formatQuantity(sales, 'sale')} from ${formatNumber(entered)}`,
    },
    canLift
      ? {
          label: `A lift of ${formatPercent(lift)}`,
          value: worth(weakest.salesFromLift),
          note: saleValue
            ? `On top of ${formatMoney(sales * saleValue, answer.currency)}`
            : 'Sales in the same period',
        }
      : { label: 'People lost', value: formatNumber(entered - sales) },
  ];

  return (
    <>
      <ResultPanel explanation={answer} figures={figures} />
      <Panel title="Your funnel">
        <BarList label="People at each stage" bars={buildBars(answer.result)} />
      </Panel>
      {canLift && (
        <Panel title="What one point is worth">
          <p className="mb-4 text-sm text-muted">
            What you gain if one more person in every hundred takes a step.
          </p>
          <DataTable
            caption="The gain from one percentage point at each step"
            columns={['Step', 'Rate now', saleValue ? 'Gain' : 'More sales']}
            rows={steps.map(({ from, to, rate, salesFromPoint }) => [
              `${from.name} to ${to.name}`,
              formatPercent(rate),
              worth(salesFromPoint),
            ])}
          />
        </Panel>
      )}
    </>
  );
}
