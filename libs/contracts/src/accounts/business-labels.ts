import type { BusinessProfile } from './business-profile.contract';

/** What each field of a business profile is called, on screen and in the playbook's Word file. */
export const BUSINESS_LABELS: Record<keyof BusinessProfile, string> = {
  name: 'Business name',
  type: 'Type of business',
  description: 'What we do',
  customers: 'Our customers',
  area: 'Our area',
  offer: 'Our main offer',
  teamSize: 'Team size',
  voice: 'Our tone of voice',
};

export const BUSINESS_FIELDS = Object.keys(BUSINESS_LABELS) as (keyof BusinessProfile)[];
