import type { CourseOutline, OnboardingAnswers } from '@academy/api-types';

type Choice<Name extends keyof OnboardingAnswers> = OnboardingAnswers[Name];

/** Labels by value. A label may have a line of explanation after it. */
export type Options<Value extends string = string> = Record<Value, string | [string, string]>;

/** The server keeps these lists as text, so an option is its own value. */
const asText = (labels: string[]): Options =>
  Object.fromEntries(labels.map((label) => [label, label]));

export const BUSINESS_TYPES: Options<Choice<'businessType'>> = {
  startup: 'Startup',
  small_business: 'Small business',
  enterprise: 'Enterprise',
  freelancer: 'Freelancer',
  agency: 'Agency',
  ecommerce: 'E-commerce',
  saas: 'SaaS',
};

export const INDUSTRY_EXPERIENCE: Options<Choice<'industryExperience'>> = {
  beginner: ['Beginner', 'Under 2 years'],
  intermediate: ['Intermediate', '2 to 5 years'],
  experienced: ['Experienced', '6 to 10 years'],
  expert: ['Expert', 'Over 10 years'],
};

export const SUBJECT_EXPERIENCE: Options<Choice<'aiExperience'>> = {
  none: ['None', 'I have yet to try it'],
  basic: ['Basic', 'I have tried it now and then'],
  intermediate: ['Intermediate', 'It is part of most weeks'],
  advanced: ['Advanced', 'It is part of our everyday work'],
};

export const REVENUES: Options<Choice<'monthlyRevenue'>> = {
  '0-10k': 'Under $10k',
  '10k-50k': '$10k to $50k',
  '50k-100k': '$50k to $100k',
  '100k-500k': '$100k to $500k',
  '500k-1m': '$500k to $1m',
  '1m+': 'Over $1m',
};

export const TEAM_SIZES: Options<Choice<'teamSize'>> = {
  solo: 'Just me',
  '2-5': '2 to 5',
  '6-20': '6 to 20',
  '21-50': '21 to 50',
  '51-200': '51 to 200',
  '200+': 'Over 200',
};

export const LEARNING_PREFERENCES: Options<Choice<'learningPreference'>> = {
  hands_on: ['Hands-on', 'Let me try it on my own work'],
  structured: ['Structured', 'Take me through it in order'],
  case_studies: ['Case studies', 'Show me a worked example'],
  quick_wins: ['Quick wins', 'Give me something to use today'],
};

export const TIME_COMMITMENTS: Options<Choice<'timeCommitment'>> = {
  '1-2_hours': '1 to 2 hours',
  '3-5_hours': '3 to 5 hours',
  '6-10_hours': '6 to 10 hours',
  '10+_hours': 'Over 10 hours',
};

// The server needs an answer to each of these three, so a course with no options of its own gets general ones.

const GENERAL_GOALS = ['Learn something new', 'Get better at my work', 'Earn the certificate'];

const GENERAL_CHALLENGES = [
  'I do not know where to start',
  'I have too little time',
  'I have tried before, and got stuck',
  'I have nobody to ask',
];

const GENERAL_INTERESTS = [
  'The basics',
  'Practical examples',
  'Advanced techniques',
  'A bit of everything',
];

const orGeneral = (own: string[], general: string[]) => asText(own.length > 0 ? own : general);

export function goalsOf({ goals }: CourseOutline): Options {
  if (goals.length === 0) return asText(GENERAL_GOALS);
  return Object.fromEntries(goals.map(({ id, label, description }) => [id, [label, description]]));
}

export const challengesOf = ({ onboarding }: CourseOutline) =>
  orGeneral(onboarding.biggestChallenges, GENERAL_CHALLENGES);

export const interestsOf = ({ onboarding }: CourseOutline) =>
  orGeneral(onboarding.specificInterests, GENERAL_INTERESTS);

export const toolsOf = ({ onboarding }: CourseOutline) => asText(onboarding.currentTools);
