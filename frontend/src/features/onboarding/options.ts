import type { ModuleSummary, OnboardingAnswers } from '@academy/api-types';

type Choice<Name extends keyof OnboardingAnswers> = OnboardingAnswers[Name];

type Goal = ModuleSummary['goals'][number];

/** Labels by value. A label may have a line of explanation after it. */
export type Options<Value extends string = string> = Record<Value, string | [string, string]>;

/** The server keeps these lists as text, so an option is its own value. */
const asText = (...labels: string[]): Options =>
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

export const AI_EXPERIENCE: Options<Choice<'aiExperience'>> = {
  none: ['None', 'I have yet to try it'],
  basic: ['Basic', 'I ask it the odd question'],
  intermediate: ['Intermediate', 'I use it most weeks'],
  advanced: ['Advanced', 'It runs part of our work'],
};

export const GOALS: Options<Goal> = {
  more_leads: ['Find more leads', 'Reach more of the right people'],
  more_conversions: ['Turn more visitors into buyers', 'Get more from the traffic you have'],
  keep_customers: ['Keep customers for longer', 'See who may leave, and act in time'],
  better_support: ['Give better support', 'Answer sooner without losing your voice'],
  save_time: ['Save time on routine work', 'Hand over the jobs that repeat'],
  better_decisions: ['Make better decisions', 'Plan from your figures, not from hunches'],
  prove_roi: ['Prove that AI pays', 'Measure the return before you spend more'],
  lead_adoption: ['Bring my team along', 'Set rules and build habits that last'],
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

export const CHALLENGES = asText(
  'I do not know where to start with AI',
  'Too few good leads come in',
  'Winning a customer costs too much',
  'Visitors look, but do not buy',
  'Customers buy once and drift away',
  'We answer the same questions all day',
  'Admin crowds out the real work',
  'Writing content takes too long',
  'Our data is scattered or messy',
  'I cannot tell which spending pays off',
  'I worry about privacy and mistakes',
  'My team lacks the skills or the will',
);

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

export const INTERESTS = asText(
  'Writing good prompts',
  'Content and search',
  'Ads and outreach',
  'Lead scoring',
  'Customer support',
  'Personalisation',
  'Conversion and A/B tests',
  'Retention and lifetime value',
  'Forecasting',
  'Automation and agents',
  'Privacy and risk',
  'Costs and ROI',
);

export const TOOLS = asText(
  'ChatGPT',
  'Claude',
  'Gemini',
  'Microsoft Copilot',
  'Excel or Sheets',
  'Google Analytics',
  'HubSpot',
  'Salesforce',
  'Mailchimp',
  'Shopify',
  'Canva',
  'Zapier or Make',
);
