import type { CoursePart } from '../courses/course-parts';
import { LandingForm } from './landing-form';
import { FaqForm, PricingForm } from './pricing-forms';
import { ServicesForm } from './services-form';

/** A course's sales texts. They are tabs both of its own page and of Settings. */
export const SALES_TEXT_PARTS: CoursePart[] = [
  { key: 'landing', label: 'Landing page', Component: LandingForm },
  { key: 'pricing', label: 'Pricing page', Component: PricingForm },
  { key: 'faq', label: 'FAQ', Component: FaqForm },
  {
    key: 'services',
    label: 'Services page',
    Component: ServicesForm,
    isShown: ({ extras }) => extras.services,
  },
];
