import type {
  Billing,
  CaseStudy,
  Entitlement,
  Team,
  TeamMember,
  Template,
  Tool,
} from '@academy/api-types';
import { builder } from './fixtures';

export const someBilling = builder<Billing>({
  orders: [],
  memberships: [],
  accessOrderIds: [],
  entitlements: [],
  granted: false,
});

/** What a team or an invitation says of its product. */
export const OF_MAIN_PRODUCT = {
  productId: 'lifetime',
  productName: 'AI Business Growth Mastery',
  courseIds: ['main'],
};

export const anEntitlement = builder<Entitlement>({
  kind: 'purchase',
  courseId: 'main',
  orderId: 'order-1',
  endsAt: null,
});

export const aGrant = builder<Entitlement>({ kind: 'grant', courseId: 'main', endsAt: null });

export const aSeat = builder<Team['seats'][number]>({
  number: 1,
  holderId: null,
  invitation: null,
  member: null,
});

export const aMember = builder<TeamMember>({
  firstName: 'Ben',
  lastName: 'Okafor',
  email: 'ben@example.com',
  modulesCompleted: 0,
  percent: 0,
  lastStudiedAt: null,
  courses: [],
});

export const aTool = builder<Tool>({
  id: 'drafter',
  name: 'Drafter',
  description: 'Writes first drafts.',
  category: 'content',
  icon: 'edit',
  color: 'primary',
  url: 'https://drafter.example/',
  isExternal: true,
});

export const aCalculator = builder(
  aTool({
    id: 'roi',
    name: 'ROI Calculator',
    category: 'analytics',
    url: '/roi-calculator',
    isExternal: false,
  }),
);

export const aCaseStudy = builder<CaseStudy>({
  id: 'bakery',
  title: 'A bakery forecasts demand',
  description: 'Less bread is thrown away.',
  industry: 'e-commerce',
  imageUrl: null,
  roiPercentage: 1200,
  timeToRoi: '4 months',
  featured: true,
  illustrative: true,
  readingTime: 3,
  content: '## The problem\n\nToo many loaves.',
});

export const aTemplate = builder<Template>({
  id: 'scorecard',
  title: 'Project scorecard',
  description: 'Ranks your ideas.',
  moduleId: null,
  fileName: 'scorecard.csv',
  size: 2400,
  locked: false,
});
