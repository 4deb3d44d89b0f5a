import { PASSWORD } from '@academy/testing';

const reads = (caller, ...paths) => paths.map((path) => ({ caller, request: `GET ${path}` }));
const write = (caller, request, body) => ({ caller, request, body });

/** What a new fixture records. Shipped texts and quests are left out, as a release may reword them. */
export const requests = (ids) => [
  ...reads(
    'visitor',
    '/health/ready',
    '/api/auth/user',
    ids.picture,
    ids.signingKey,
    `/api/certificates/${ids.certificate}`,
    `/api/certificates/${ids.certificate}/status`,
  ),
  ...reads('leaver', '/api/auth/user'),
  ...reads(
    'graduate',
    '/api/auth/user',
    '/api/modules',
    '/api/modules/weighing',
    '/api/ai-tools',
    '/api/progress',
    '/api/stats',
    '/api/user-level',
    '/api/xp-ledger',
    '/api/leaderboard',
    `/api/quiz-attempts/${ids.attempt}`,
    '/api/certificate',
    '/api/roi-calculations',
    '/api/subscription-status',
    '/api/billing',
    `/api/orders/${ids.order}/receipt`,
    '/api/ai-mentor/messages',
  ),
  ...reads(
    'beginner',
    '/api/progress',
    '/api/stats',
    '/api/xp-ledger',
    '/api/modules/weighing',
    '/api/admin/users',
    `/api/orders/${ids.order}/receipt`,
  ),
  ...reads(
    'admin',
    '/api/admin/users',
    `/api/admin/modules/${ids.draft}`,
    '/api/admin/modules/counting',
    '/api/admin/orders',
    `/api/admin/orders/${ids.refunded}`,
    '/api/admin/coupons',
    '/api/admin/revenue',
    '/api/admin/analytics?days=3',
    '/api/admin/audit',
  ),
  ...reads(
    'integrator',
    '/api/v1/events',
    `/api/v1/learners/${ids.graduate}`,
    `/api/v1/learners/${ids.graduate}/progress`,
  ),

  ...['manager', 'member', 'guest', 'formerGuest'].flatMap((caller) =>
    reads(
      caller,
      '/api/auth/user',
      '/api/billing',
      '/api/modules/weighing',
      '/api/stats',
      '/api/xp-ledger',
    ),
  ),
  ...reads('manager', '/api/teams', '/api/subscription-plans'),
  ...reads('guest', '/api/certificate', '/api/progress', '/api/user-level'),
  ...reads('graduate', '/api/skill-assessments'),
  ...reads('admin', '/api/admin/offer', '/api/admin/users?access=full'),

  write('visitor', 'POST /api/auth/login', { email: 'graduate@example.com', password: PASSWORD }),
  ...['graduate', 'newcomer', 'not an address'].map((name) =>
    write('visitor', 'POST /api/auth/register', {
      email: `${name}@example.com`,
      password: PASSWORD,
      firstName: 'Sample',
    }),
  ),
  write('beginner', 'POST /api/progress', { moduleId: 'counting', sectionsCompleted: [0, 1] }),
  write('beginner', 'POST /api/modules/counting/quiz-attempts'),
  write('beginner', 'POST /api/create-payment-intent', { couponCode: 'SAMPLE' }),
  write('graduate', 'POST /api/ai-mentor/chat', { message: 'Where do I write the total?' }),
  write('admin', `PUT /api/admin/modules/${ids.draft}`, { title: 'Carrying anvils' }),
  write('admin', 'POST /api/admin/api-keys', { name: 'Another CRM' }),
  ...reads('beginner', '/api/user-level'),
];
