import type {
  CourseOutline,
  GradedAttempt,
  ModuleWithLessons,
  Offer,
  OpenAttempt,
  Order,
  ProgressRecord,
  Site,
  Stats,
  User,
} from '@academy/api-types';
import { SHIPPED_TEXTS } from './site-fixtures';

/** A fixture needs only the fields that the tests rely on, so a new field does not outdate it. */
export const builder =
  <Thing>(defaults: Partial<Thing>) =>
  (changes: Partial<Thing> = {}) => ({ ...defaults, ...changes });

export const aUser = builder<User>({
  id: 'ana',
  email: 'ana@example.com',
  emailVerified: true,
  pendingEmail: null,
  formerEmail: null,
  firstName: 'Ana',
  lastName: 'Silva',
  profileImageUrl: null,
  timeZone: 'Europe/Lisbon',
  role: 'learner',
  hasPassword: true,
  hasTwoStep: false,
  isTwoStepRequired: false,
  hasAccess: false,
  courseIds: [],
  staffRoles: [],
  taughtCourseIds: [],
  permissions: [],
  coursePermissions: [],
  lastMentorInteraction: null,
  createdAt: '2027-03-01T09:00:00.000Z',
  updatedAt: '2027-03-01T09:00:00.000Z',
  lastActiveAt: '2027-03-01T09:00:00.000Z',
});

export const aSection = (id: string, content = `The text of ${id}.`) => ({
  id,
  title: `About ${id}`,
  estimatedMinutes: 5,
  content,
});

export const aModule = builder<ModuleWithLessons>({
  id: 'basics',
  courseId: 'main',
  chapter: null,
  version: 1,
  title: 'The Basics',
  description: 'Where to begin.',
  category: 'AI Implementation',
  difficulty: 'Beginner',
  estimatedMinutes: 30,
  moduleNumber: 1,
  totalModules: 2,
  imageUrl: null,
  objectives: ['Tell a rule from a prediction'],
  goals: [],
  skills: [],
  preview: true,
  locked: false,
  lockReason: null,
  hasVideo: false,
  video: null,
  videoUrl: null,
  videoThumbnail: null,
  captionsUrl: null,
  content: { sections: [aSection('rules'), aSection('drafts')] },
  quiz: { passingScore: 70, timeLimit: 15, questionCount: 2 },
});

export const aSecondModule = builder(
  aModule({ id: 'projects', title: 'First Projects', moduleNumber: 2, preview: false }),
);

export const aRecord = builder<ProgressRecord>({
  courseId: 'main',
  moduleId: 'basics',
  sectionIds: [],
  sectionsCompleted: [],
  newSectionIds: [],
  progressPercentage: 0,
  completed: false,
  exerciseIds: [],
  quizCompleted: false,
  quizScore: null,
  videoWatched: false,
  timeSpent: 0,
  updatedAt: '2027-03-02T09:00:00.000Z',
});

export const allRead = builder(
  aRecord({ sectionIds: ['rules', 'drafts'], progressPercentage: 80 }),
);

export const allDone = builder(
  allRead({ completed: true, quizCompleted: true, progressPercentage: 100 }),
);

export const someStats = builder<Stats>({
  currentStreak: 0,
  longestStreak: 0,
  estimatedRoi: 0,
  totalStudyTime: 0,
  studyTimeToday: 0,
  studyTimeTodayInAllCourses: 0,
  week: [1, 2, 3, 4, 5, 6, 7].map((day) => ({
    day: `2027-03-0${day}`,
    minutes: 0,
    studied: false,
    frozen: false,
  })),
});

export const anOffer = builder<Offer>({
  id: 'lifetime',
  name: 'AI Business Growth Mastery',
  price: 89,
  currency: 'USD',
  guaranteeDays: 30,
  maxSeats: 100,
  mode: 'sandbox',
  publishableKey: null,
  forSale: true,
});

export const anOrder = builder<Order>({
  id: 'order-1',
  status: 'paid',
  mode: 'sandbox',
  productId: 'lifetime',
  productName: 'AI Business Growth Mastery',
  courseIds: ['main'],
  paymentIntentId: 'pi_1',
  buyerId: 'ana',
  email: 'ana@example.com',
  company: null,
  address: null,
  vatNumber: null,
  seats: 1,
  unitPrice: 89,
  discount: 0,
  amount: 89,
  currency: 'USD',
  couponCode: null,
  refunded: 0,
  refundPending: 0,
  refundableUntil: '2027-03-31T09:00:00.000Z',
  receiptNumber: 'SANDBOX-000001',
  createdAt: '2027-03-01T09:00:00.000Z',
  paidAt: '2027-03-01T09:00:00.000Z',
  paidOn: '2027-03-01',
  teamId: null,
});

export const aCourse = builder<CourseOutline>({
  id: 'main',
  version: 1,
  slug: 'ai-business-growth-mastery',
  title: 'AI Business Growth Mastery',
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
  skills: [
    { id: 'AI Fundamentals', name: 'AI Fundamentals', foundation: true },
    { id: 'ROI & Metrics', name: 'ROI & Metrics', foundation: false },
  ],
  goals: [
    { id: 'more_leads', label: 'Find more leads', description: '', phrase: 'get more leads' },
    { id: 'save_time', label: 'Save time on routine work', description: '', phrase: 'save time' },
  ],
  onboarding: {
    subject: 'AI',
    biggestChallenges: ['Admin crowds out the real work'],
    specificInterests: ['Forecasting'],
    currentTools: ['Excel or Sheets'],
  },
});

export const aSite = builder<Site>({
  ...SHIPPED_TEXTS,
  brand: { ...SHIPPED_TEXTS.brand, icon: null, styles: '' },
  course: aCourse(),
  courseCount: 1,
  accessMode: 'paid',
  singleSignOn: false,
  passkeyOrigin: null,
  offer: anOffer(),
  toolCount: 3,
  templateCount: 2,
  modules: [aModule(), aSecondModule()],
});

export const anOpenAttempt = builder<OpenAttempt>({
  id: 'first',
  moduleId: 'basics',
  status: 'open',
  passingScore: 70,
  expiresAt: '2027-03-02T09:15:00.000Z',
  secondsLeft: 900,
  questions: [
    { id: 'q1', question: 'What sends a reminder?', options: ['A rule', 'A forecast'] },
    { id: 'q2', question: 'Who checks a draft?', options: ['Nobody', 'A person'] },
  ],
  answers: {},
});

export const aFailedAttempt = builder<GradedAttempt>({
  ...anOpenAttempt({ answers: { q1: 0, q2: 0 } }),
  status: 'graded',
  score: 50,
  passed: false,
  timedOut: false,
  review: anOpenAttempt().questions.map(({ id, question }) => ({
    questionId: id,
    question,
    answer: 0,
    correct: id === 'q1',
    sectionId: 'rules',
    sectionTitle: 'About rules',
  })),
});
