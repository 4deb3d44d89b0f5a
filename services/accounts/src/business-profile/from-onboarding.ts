import type { BusinessProfile, Choice, SavedOnboardingAnswers } from '@academy/contracts';

/** Each reads well after "a", as prompts have it. */
const TYPES: Record<Choice<'businessType'>, string> = {
  startup: 'start-up',
  small_business: 'small business',
  enterprise: 'large company',
  freelancer: 'freelance business',
  agency: 'services agency',
  ecommerce: 'web shop',
  saas: 'software company',
};

export const fromOnboarding = (answers?: SavedOnboardingAnswers): BusinessProfile => ({
  name: answers?.businessName ?? '',
  type: answers ? TYPES[answers.businessType] : '',
  description: answers?.businessDescription ?? '',
  customers: '',
  area: '',
  offer: '',
  teamSize: answers?.teamSize.replace('solo', '1').replace('-', ' to ') ?? '',
  voice: '',
});
