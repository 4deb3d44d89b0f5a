import type {
  BrandText,
  Course,
  Faq,
  FaqText,
  Feature,
  LandingText,
  PricingText,
  SalesTexts,
  ServicesText,
} from '@academy/contracts';
import { withoutHtmlComments } from '@academy/contracts/markdown';

// These texts claim only what the academy does for every course. They pass the rules of their
// forms, so that an admin can save them with one word changed.

const MAX_INTRODUCTION = 1000;

/** What a course has in place of each sales text that nobody has written for it. */
export function createSalesTexts(course: Course): SalesTexts {
  return { landing: createLanding(course), pricing: PRICING, faq: FAQ, services: SERVICES };
}

/** For a visitor to whom no course is on show. */
export function createTextsWithoutCourse({ name }: BrandText): SalesTexts {
  const landing: LandingText = {
    sample: false,
    eyebrow: 'Welcome',
    headline: name,
    highlight: null,
    introduction: 'No course is open to join just now. If you have been invited to one, sign in.',
    startLabel: 'Create an account',
    claimsTitle: 'How you learn here',
    claims: [],
    closingTitle: 'Be ready when a course opens',
    closingText: 'An account is free.',
    closingLabel: 'Create an account',
  };
  return { landing, pricing: PRICING, faq: FAQ, services: SERVICES };
}

function createLanding({ title, description, sequential }: Course): LandingText {
  return {
    sample: false,
    eyebrow: 'Online course',
    headline: title,
    highlight: null,
    introduction:
      shorten(withoutHtmlComments(description).trim()) ||
      'Learn at your own pace, on a phone or a computer, one section at a time.',
    startLabel: 'Get started',
    claimsTitle: 'Made to fit around your day',
    claims: [
      {
        title: 'At your own pace',
        description: sequential
          ? 'Take the modules one after another, whenever it suits you.'
          : 'Take the modules in the order that you like, whenever it suits you.',
      },
      {
        title: 'Progress that you can see',
        description: 'Earn XP for every section that you finish, and keep your day streak going.',
      },
      {
        title: 'A certificate at the end',
        description: 'Complete every module, and get a certificate that anyone can verify.',
      },
    ],
    closingTitle: 'Ready when you are',
    closingText: 'Your place is kept, so you can stop and come back at any time.',
    closingLabel: 'Get started',
  };
}

/** Cuts after a whole word, and never through an emoji. */
function shorten(text: string): string {
  if (text.length <= MAX_INTRODUCTION) return text;
  const start = text.slice(0, MAX_INTRODUCTION - 1);
  return `${start.replace(/\s+\S{0,40}$|[\ud800-\udbff]$/, '')}…`;
}

const feature = (text: string, shown: Feature['shown'] = 'always'): Feature => ({ text, shown });

/** The app leaves out a feature that names something of which the course has none. */
const PRICING: PricingText = {
  sample: false,
  headline: 'One price for the whole course',
  introduction: 'Pay once, and learn at your own pace.',
  eyebrow: 'The complete course',
  features: [
    feature('{modules}: about {duration} in all'),
    feature('{templates} to download'),
    feature('A certificate that anyone can verify'),
    feature('Lifetime access, with every update to the course'),
    feature('{guaranteeDays}-day money-back guarantee', 'with-guarantee'),
    feature('A numbered receipt for your accounts', 'without-guarantee'),
  ],
};

const faq = (question: string, answer: string, shown: Faq['shown'] = 'always'): Faq => ({
  question,
  answer,
  shown,
});

const FAQ: FaqText = {
  sample: false,
  questions: [
    faq('Is this a subscription?', 'No. You pay {price} once, and nothing renews.'),
    faq('When can I start?', 'The course opens as soon as your payment is confirmed.'),
    faq(
      'What if it is not for me?',
      'Ask for a refund on your billing page within {guaranteePeriod} of paying. You need not give a reason.',
      'with-guarantee',
    ),
    faq(
      'What if it is not for me?',
      'There is no money-back guarantee, so look through the curriculum before you buy. Your rights under consumer law still hold.',
      'without-guarantee',
    ),
    faq(
      'Can I buy it for my team?',
      'Yes. Choose up to {maxSeats} seats, then invite each person by e-mail or with a link.',
    ),
  ],
};

const SERVICES: ServicesText = {
  sample: false,
  headline: 'Would you like more help?',
  introduction: 'Write to us, and tell us what you need besides the course.',
  services: [],
  figures: [],
  team: [],
  actions: [],
};
