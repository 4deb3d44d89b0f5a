import type { Answers, ExerciseInput } from '@academy/contracts';

/** Made-up answers to some of the shipped exercises, by module and section. */
export const DEMO_WORK: Partial<Record<string, Record<string, Answers>>> = {
  'how-ai-works': {
    'test-it-on-your-business': {
      test: 'Seven replies were ready, two fixable and one wrong: it added up a delivery charge twice.',
      'may-draft': 'Replies about opening hours and delivery, and the wording of quotes.',
      'must-check': 'Every price and date, against the price list and the diary.',
      'not-for': 'Totals, refunds and complaints.',
      'keep-out': "Customers' names, addresses and card details.",
      retest: 'The owner, on the first Monday of each quarter.',
    },
  },
  'choosing-your-first-project': {
    'follow-the-hours': {
      tasks: [
        { task: 'Write up a quote', times: 30, minutes: 24, hours: 12 },
        { task: 'Answer a routine e-mail', times: 120, minutes: 3, hours: 6 },
        { task: 'Chase an invoice', times: 18, minutes: 10, hours: 3 },
      ],
      waits: 'About three days for a quote.',
      stop: 'The weekly stock report, which nobody reads.',
      confirm: 'All are guesses. The office manager times ten of each next week.',
    },
    'a-trial-that-can-fail': {
      measure: 'Average minutes per quote',
      today: 24,
      target: 15,
      guardrail: 'No more than one quote in 30 needs correcting, and no wrong price goes out.',
      decision: 'Keep it at 18 minutes or less. Stop at 21 or more. In between, two more weeks.',
      dates: 'Four weeks from the first of next month. The office manager keeps the log.',
    },
  },
};

/** The second course's homework, which its instructor marks. */
export const HOMEWORK: ExerciseInput = {
  title: 'Our floor',
  brief:
    'Work out the least that an hour of your work must earn, and say what you will do about it.',
  fields: [
    { id: 'floor', label: 'The least that an hour must earn', type: 'number', unit: '$' },
    { id: 'working', label: 'How we worked it out' },
  ],
  rubric: [
    {
      id: 'billable',
      criterion: 'You divide by the hours that you can bill, not those that you work.',
    },
    { id: 'overheads', criterion: 'You count your overheads as well as your pay.' },
  ],
  example:
    'Pay of $52,000 and overheads of $17,000, over 1,150 hours that we can bill: **$60** an hour.',
  review: 'staff',
};

export const HOMEWORK_ANSWERS = {
  good: {
    floor: 55,
    working: 'Pay of $46,000 and overheads of $20,000, over 1,200 hours on invoices.',
  },
  weak: { floor: 25, working: 'Pay of $46,000, over the 1,840 hours that I work.' },
} satisfies Record<string, Answers>;

export const HOMEWORK_REVIEWS = {
  good: { passed: true, comment: 'Clear, and the sum is right.' },
  weak: {
    passed: false,
    comment: 'Add your overheads, and divide by the hours that you can bill.',
  },
};
