import { formatQuantity } from '../../../shared/numbers/format';
import type { Calculator } from '../common/calculator';
import { ENGAGEMENT, FIT, READINESS } from './factors';
import { scoreLead, type Lead, type LeadScore } from './lead-score';

const FACTORS = [...FIT, ...READINESS];

const NEXT_STEPS = {
  Hot: 'Get in touch today, and offer a clear next step.',
  Warm: 'Follow up this week, and keep the conversation going.',
  Cold: 'Keep in touch by e-mail, and spend your time on warmer leads.',
};

export const leadScoreCalculator: Calculator<Lead, LeadScore> = {
  title: 'Lead Score Calculator',
  text: 'Score a lead out of 100, to decide whom to call first.',
  fields: [...FACTORS, ENGAGEMENT],
  example: {
    size: 'medium',
    industry: 'technology',
    title: 'director',
    engagement: '60',
    budget: 'limited',
    timeline: 'quarter',
    pain: 'high',
  },

  read: (reader) => ({
    choices: Object.fromEntries(FACTORS.map((factor) => [factor.name, reader.choice(factor)])),
    engagement: reader.slider(ENGAGEMENT),
  }),

  calculate: scoreLead,

  explain: ({ score, grade, largestGap }) => ({
    headline: `This is a ${grade.name.toLowerCase()} lead, with ${score} of 100 points. ${NEXT_STEPS[grade.name]}`,
    details: largestGap
      ? [
          `Of what you can influence, ${largestGap.label.toLowerCase()} has the most to add, at ${formatQuantity(largestGap.most - largestGap.points, 'point')}: ${largestGap.advice}.`,
        ]
      : [],
  }),

  assumptions: [
    'A lead is hot from 80 points, warm from 60, and cold below that.',
    'The points are a rule of thumb for selling to businesses. They favour medium-sized technology companies, and your best customers may differ.',
    'The likelihood ranks leads against each other. It is not a measured probability.',
  ],
};
