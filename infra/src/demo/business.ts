import type { SavedOnboardingAnswers } from '@academy/contracts';
import { SeededRandom, demoEmail, demoName, padded } from './personas';

/** The shipped course's. */
const GOALS = [
  'more_leads',
  'more_conversions',
  'keep_customers',
  'better_support',
  'save_time',
  'better_decisions',
  'prove_roi',
  'lead_adoption',
] as const;

export const demoCompany = (number: number) => `Demo Business ${padded(number)}`;

export function demoAnswers(number: number): SavedOnboardingAnswers {
  const { pick } = new SeededRandom(`business ${number}`);
  return {
    businessType: pick(['small_business', 'agency', 'ecommerce', 'saas'] as const),
    industryExperience: pick(['intermediate', 'experienced'] as const),
    aiExperience: pick(['none', 'basic', 'intermediate'] as const),
    monthlyRevenue: pick(['0-10k', '10k-50k', '50k-100k'] as const),
    teamSize: pick(['solo', '2-5', '6-20'] as const),
    learningPreference: pick(['hands_on', 'structured'] as const),
    timeCommitment: pick(['1-2_hours', '3-5_hours'] as const),
    primaryGoals: [pick(GOALS)],
    biggestChallenges: ['Too little time'],
    specificInterests: ['Automation'],
    currentTools: [],
    businessName: demoCompany(number),
    businessDescription: 'A made-up business, for the demo.',
    ...demoName(number),
    email: demoEmail(number),
  };
}
