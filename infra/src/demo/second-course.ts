import type { ModuleInput, NewCourse, QuestionInput, QuickQuestionInput } from '@academy/contracts';
import { HOMEWORK } from './exercises';

export const SECOND_COURSE: NewCourse = {
  title: 'Price Your Work',
  slug: 'price-your-work',
  description: 'Know what a job costs you, set a price that pays, and raise it without a fuss.',
  price: 49,
  sequential: true,
};

const section = (title: string, content: string, ...quickQuestions: QuickQuestionInput[]) => ({
  title,
  content,
  estimatedMinutes: 4,
  quickQuestions,
});

const quiz = (
  question: string,
  right: string,
  wrong: string[],
  explanation: string,
  ...more: QuestionInput[]
) => ({
  questions: [{ question, options: [right, ...wrong], correctAnswer: 0, explanation }, ...more],
});

export const SECOND_COURSE_MODULES: ModuleInput[] = [
  {
    title: 'What a Job Costs You',
    description: 'Work out the least that an hour of your work must earn.',
    chapter: 'Know your numbers',
    category: 'Costs',
    preview: true,
    content: {
      sections: [
        section(
          'Count the hours that you can bill',
          'Nobody bills every hour. Quotes, travel, invoices and holidays all take time that no customer pays for.\n\nLook back over four weeks, and add up the hours that appeared on an invoice. Many owners who work 40 hours a week find about 25. Over 46 working weeks, that is 1,150 hours a year.',
          {
            type: 'multiple',
            after: 'Nobody bills every hour',
            question: 'Which of these hours does no customer pay for?',
            options: ['Writing a quote', 'Doing the job', 'Chasing an invoice'],
            correctAnswers: [0, 2],
            explanation: 'Only the job appears on an invoice, so its price must cover the rest.',
          },
        ),
        {
          ...section(
            'Find your floor',
            'Add the pay that you need to your overheads for the year, and divide by the hours that you can bill. This is your **floor**.\n\n| Item | A year |\n| --- | --- |\n| Your pay | $52,000 |\n| Overheads | $17,000 |\n| Hours that you can bill | 1,150 |\n\nHere the floor is $60 an hour. A job that earns less is paid for out of your own wage.',
          ),
          exercise: HOMEWORK,
        },
      ],
    },
    quiz: quiz(
      'You need $48,000 a year, your overheads are $12,000, and you can bill 1,000 hours. What is your floor?',
      '$60 an hour',
      ['$48 an hour', '$36 an hour', '$30 an hour'],
      'Pay and overheads come to $60,000, which 1,000 hours must cover.',
    ),
  },
  {
    title: 'Margin, Markup and Discounts',
    description: 'See what a discount really takes from you.',
    chapter: 'Know your numbers',
    category: 'Costs',
    content: {
      sections: [
        section(
          'Margin is not markup',
          '**Markup** is profit as a share of the cost. **Margin** is profit as a share of the price.\n\nSomething that costs $80 and sells for $100 has a markup of 25% and a margin of 20%. For a margin of 25%, divide the cost by 0.75, which gives $106.67.',
          {
            type: 'number',
            question: 'A job costs you $150, and you charge $200. What is your margin?',
            correctNumber: 25,
            unit: '%',
            explanation: 'The profit of $50 is a quarter of the price.',
          },
        ),
        section(
          'What a discount costs',
          'A discount comes out of the profit alone. At a margin of 30%, a discount of 10% takes a third of it, so you must sell half as much again to earn the same.\n\nWhen a customer asks for a lower price, offer a smaller job instead.',
        ),
      ],
    },
    quiz: quiz(
      'Your margin is 20%, and you give a discount of 10%. How much more must you sell to earn the same?',
      'Twice as much',
      ['A tenth more', 'A fifth more', 'Half as much again'],
      'The profit on each $100 falls from $20 to $10.',
      {
        type: 'number',
        question: 'Something costs you $70. What price gives a margin of 25%?',
        correctNumber: 93.33,
        tolerance: 0.5,
        unit: '$',
        explanation: 'Divide the cost by 0.75.',
      },
      {
        type: 'matching',
        question: 'Match each term with its meaning.',
        options: ['Margin', 'Markup', 'Floor'],
        matches: ['Profit ÷ price', 'Profit ÷ cost', 'The least an hour must earn'],
        explanation: 'Margin and markup divide the same profit by different sums.',
      },
    ),
  },
  {
    title: 'Raising a Price',
    description: 'Try a higher price safely, and tell your regular customers well.',
    chapter: 'Change your prices',
    category: 'Prices',
    content: {
      sections: [
        section(
          'Try it on new customers',
          'New customers have no old price to compare with. Quote the higher price to the next twenty, and note who accepts.\n\nCompare the profit, and not the number of jobs. Fewer jobs at a better price can pay more, and leave you time.',
        ),
        section(
          'Tell your regular customers',
          'Give a month of notice, in writing. Say what the new price is and when it starts, and keep to every quote that you have already given.\n\nOne sentence of reasons is enough. A long apology invites haggling.',
        ),
      ],
    },
    quiz: {
      ...quiz(
        'You have quoted a higher price to twenty new customers. What shows whether it worked?',
        'The profit from those quotes',
        ['The number who accepted', 'The number who complained', 'What a competitor charges'],
        'A higher price can lose a few jobs and still earn more.',
        {
          type: 'ordering',
          question: 'Put the steps of a price rise in order.',
          options: [
            'Quote the new price to new customers',
            'Compare the profit',
            'Write to your regular customers',
            'Charge them the new price',
          ],
          explanation:
            'Test the price before you announce it, and announce it before you charge it.',
        },
        {
          type: 'text',
          question: 'Regular customers should get one _____ of notice.',
          acceptedAnswers: ['month', 'a month', 'one month'],
          explanation: 'A month lets them plan, and is soon over.',
        },
      ),
      questionsPerAttempt: 2,
      maxAttempts: 3,
    },
  },
];
