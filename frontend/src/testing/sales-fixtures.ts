import type { Checkout } from '@academy/api-types';
import { storedAnswers, type Answers } from '../shared/onboarding/stored-answers';
import { anOrder, builder } from './fixtures';

export const someAnswers = builder<Answers>({
  businessType: 'agency',
  industryExperience: 'expert',
  aiExperience: 'basic',
  primaryGoals: ['save_time'],
  monthlyRevenue: '10k-50k',
  teamSize: '2-5',
  biggestChallenges: ['Admin crowds out the real work'],
  learningPreference: 'hands_on',
  timeCommitment: '1-2_hours',
  specificInterests: ['Forecasting'],
  currentTools: [],
  businessDescription: 'We design menus.',
  businessName: 'Silva Studio',
  firstName: 'Ana',
  lastName: 'Silva',
  email: 'ana@example.com',
  phone: '',
});

/** Leaves the browser as a visitor's finished onboarding does. */
export const answerAsVisitor = (answers = someAnswers()) =>
  storedAnswers.write({ ...answers, savedFor: '' });

export const aCheckout = builder<Checkout>({
  clientSecret: 'pi_1_secret_x',
  paymentIntentId: 'pi_1',
  orderId: 'order-1',
  amount: 89,
  currency: 'USD',
});

export const aPendingOrder = builder(
  anOrder({
    status: 'pending',
    paidAt: null,
    paidOn: null,
    receiptNumber: null,
    refundableUntil: null,
  }),
);
