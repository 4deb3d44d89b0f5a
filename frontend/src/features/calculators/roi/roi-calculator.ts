import { formatMoney, formatPercent } from '../../../shared/numbers/format';
import type { Calculator } from '../common/calculator';
import { AMOUNT } from '../common/fields';
import { calculateRoi, INDUSTRIES, TOOLS, type Roi, type RoiInput } from './roi';

export const FIELDS = {
  investment: {
    name: 'investment',
    label: 'Investment',
    hint: 'Software, set-up and training together.',
    rule: AMOUNT,
  },
  industry: { name: 'industry', label: 'Industry', options: INDUSTRIES },
  tool: { name: 'tool', label: 'Tool type', options: TOOLS },
  team: {
    name: 'team',
    label: 'Team size',
    initial: '5',
    options: {
      '5': { label: '1 to 10 people' },
      '25': { label: '11 to 50 people' },
      '100': { label: '51 to 200 people' },
      '300': { label: 'More than 200 people' },
    },
  },
  months: {
    name: 'months',
    label: 'Time frame',
    initial: '12',
    options: Object.fromEntries([6, 12, 18, 24, 36].map((n) => [n, { label: `${n} months` }])),
  },
  realised: { name: 'realised', label: 'Share of the return that you realise', initial: '50' },
};

export const roiCalculator: Calculator<RoiInput, Roi> = {
  title: 'ROI Calculator',
  text: 'An illustration of what an investment in AI could return, and of what falling short would mean.',
  fields: Object.values(FIELDS),
  example: { investment: '$10,000', industry: 'saas', tool: 'automation', team: '25' },

  read: (reader) => ({
    investment: reader.number(FIELDS.investment),
    industry: reader.choice(FIELDS.industry),
    tool: reader.choice(FIELDS.tool),
    teamSize: Number(reader.choice(FIELDS.team)),
    months: Number(reader.choice(FIELDS.months)),
    realised: reader.slider(FIELDS.realised) / 100,
  }),

  calculate: calculateRoi,

  explain: ({ investment, months, full, breakEvenShare }, currency) => ({
    headline: `In this illustration, ${formatMoney(investment, currency)} returns ${formatMoney(full.totalReturn, currency)} over ${months} months.`,
    details: [
      `This is not a forecast: the formula gives an ROI of at least 475% whatever you enter. To get your money back you would have to realise ${formatPercent(breakEvenShare)} of this return.`,
    ],
  }),

  assumptions: [
    'The return is the investment times three fixed multipliers, for industry, tool and team size. They are illustrative, and not measured from businesses like yours.',
    'The return comes in equal monthly parts from the first month. A longer time frame spreads the same total more thinly.',
    'The investment is paid once, at the start. Running costs, tax and inflation are left out.',
    'Payback is rounded to the nearest month.',
  ],
};

/** For a course that is about something else. */
export const neutralRoiCalculator: Calculator<RoiInput, Roi> = {
  ...roiCalculator,
  text: 'An illustration of what an investment could return, and of what falling short would mean.',
};
