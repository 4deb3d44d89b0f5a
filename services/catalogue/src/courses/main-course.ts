import { MAIN_COURSE_ID, SHIPPED_COURSE_NAME, type Course } from '@academy/contracts';

/** The main course, until an admin edits it. */
export const MAIN_COURSE: Course = {
  id: MAIN_COURSE_ID,
  version: 1,
  slug: 'ai-business-growth-mastery',
  title: SHIPPED_COURSE_NAME,
  description: '',
  imageUrl: null,
  status: 'published',
  position: 0,
  access: 'paid',
  sequential: false,
  extras: {
    assessment: true,
    tools: true,
    calculators: true,
    caseStudies: true,
    services: true,
    onboarding: true,
  },
};
