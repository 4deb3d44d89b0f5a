import { formatNumber } from '../../../shared/numbers/format';
import type { Calculator } from '../common/calculator';
import type { FieldReader } from '../common/field-reader';
import { AMOUNT, type NumberSpec } from '../common/fields';
import { explainFunnel } from './explain-funnel';
import { analyseFunnel, type Funnel, type FunnelInput, type Stage } from './funnel';
import { listStages, STAGE_COUNT, STAGES } from './stages';

export const SALE_VALUE: NumberSpec = {
  name: 'value',
  label: 'Value of a sale (optional)',
  hint: 'What each person at the last stage is worth.',
  rule: AMOUNT,
};

export const LIFT: NumberSpec = {
  name: 'lift',
  label: 'Lift to try',
  hint: 'A lift of 10% takes a rate of 20% to 22%.',
  initial: '10%',
  rule: { kind: 'percent', min: 0.1, max: 1000 },
};

function readStages(reader: FieldReader): Stage[] {
  let before: Stage | undefined;
  return listStages(reader.texts).map(({ title, name, count }) => {
    const stage = { name: reader.name(name, title), count: reader.number(count) };
    if (before && stage.count > before.count) {
      const most = formatNumber(before.count);
      reader.refuse(count, `Cannot be more than the ${most} at ${before.name}`);
    }
    if (reader.accepts(count)) before = stage;
    return stage;
  });
}

export const conversionCalculator: Calculator<FunnelInput, Funnel> = {
  title: 'Conversion Analyzer',
  text: 'See where your funnel loses the most people, and what mending it would be worth.',
  fields: [STAGE_COUNT, ...STAGES.flatMap(({ name, count }) => [name, count]), SALE_VALUE, LIFT],
  example: { count1: '10,000', count2: '2,400', count3: '360', count4: '120', value: '$250' },
  read: (reader) => ({
    stages: readStages(reader),
    saleValue: reader.optionalNumber(SALE_VALUE),
    lift: reader.number(LIFT) / 100,
  }),
  calculate: analyseFunnel,
  explain: explainFunnel,
  assumptions: [
    'All counts cover the same period, and everyone passes through the stages in order. The last stage is the sale.',
    'People whom you win back go on at the same rates as the others. Gains are for one period, before the cost of making them.',
    'No step can pass 100%. Short of that, the same relative lift brings the same sales at any step, while one percentage point brings the most at the weakest.',
    'The weakest step is not always the easiest to mend: a low rate is normal for some steps.',
  ],
};
