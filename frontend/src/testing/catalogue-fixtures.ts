import type { CourseListing, MyCourse } from '@academy/api-types';
import { aPage, type Answers } from './fake-api';
import { aCourse, aModule, anOffer, aSite, builder, someStats } from './fixtures';

/** A second course, which has none of the extras. */
export const aBreadCourse = builder(
  aCourse({
    id: 'bread',
    slug: 'sourdough',
    title: 'Sourdough',
    extras: {
      assessment: false,
      tools: false,
      calculators: false,
      caseStudies: false,
      services: false,
      onboarding: false,
    },
  }),
);

export const aStarterModule = builder(
  aModule({ id: 'starter', courseId: 'bread', title: 'The Starter', category: 'Dough' }),
);

export const aLoafModule = builder(
  aStarterModule({ id: 'loaf', title: 'The Loaf', moduleNumber: 2, preview: false }),
);

export const aBreadSite = builder(
  aSite({
    course: aBreadCourse(),
    offer: anOffer({ id: 'bread', name: 'Sourdough', price: 49 }),
    modules: [aStarterModule(), aLoafModule()],
    toolCount: 0,
  }),
);

export const aListing = builder<CourseListing>({
  ...aCourse(),
  moduleCount: 2,
  estimatedMinutes: 60,
  free: false,
  productId: 'lifetime',
  price: 89,
  currency: 'USD',
});

export const aMyCourse = builder<MyCourse>({
  ...aCourse(),
  moduleCount: 2,
  estimatedMinutes: 60,
  hasAccess: true,
  completedCount: 0,
  percent: 0,
  lastStudiedAt: null,
  nextModule: { id: 'basics', title: 'The Basics' },
  certificateId: null,
});

export const myBreadCourse = builder(
  aMyCourse({ ...aBreadCourse(), nextModule: { id: 'starter', title: 'The Starter' } }),
);

/** What the second course answers, whether or not the catalogue lists it. */
export const BREAD: Answers = {
  'GET /api/courses/by-slug/sourdough': { courseId: 'bread' },
  'GET /api/courses/by-module/loaf': { courseId: 'bread' },
  'GET /api/site?courseId=bread': aBreadSite(),
  'GET /api/modules?courseId=bread': [aStarterModule(), aLoafModule()],
  'GET /api/modules/starter': aStarterModule(),
  'GET /api/modules/starter/quiz-attempts/latest': null,
  'GET /api/progress?courseId=bread': [],
  'GET /api/stats?courseId=bread': someStats(),
  'GET /api/learning-path?courseId=bread': [],
  'GET /api/certificate?courseId=bread': null,
};

/** An academy that lists both courses. The learner has both, and studied the main one last. */
export const TWO_COURSES: Answers = {
  ...BREAD,
  'GET /api/courses?limit=1': aPage([aListing()], 2),
  'GET /api/courses?limit=12&offset=0': aPage([
    aListing(),
    aListing({ ...aBreadCourse(), productId: 'bread', price: 49 }),
  ]),
  'GET /api/products?kind=bundle': [],
  'GET /api/my-courses': [aMyCourse(), myBreadCourse()],
};
