/** In a slot of its own, so that it takes no turn from the quests that other tests join. */
export const sampleQuest = () => ({
  ...{ title: 'Two Sections', note: 'A short one.', icon: 'book', slot: 12 },
  ...{ difficulty: 'easy', category: 'skill', deed: 'section', targetValue: 2 },
  ...{ xpReward: 33, gemReward: 3 },
});

export const sampleChallenge = () => ({
  ...{ name: 'Warm-up', description: 'A short one.', icon: 'zap' },
  ...{ duration: 2, minLevel: 1, xpMultiplier: 2, gemReward: 4 },
  targets: [{ deed: 'section', count: 2 }],
});

export const SELLING_ROUTES = {
  'GET /api/admin/orders.csv': ['admin'],
  'GET /api/admin/orders/{id}/record': ['admin'],
  'GET /api/admin/stranded-teams': ['admin'],
  'GET /api/admin/teams/{id}': ['admin'],
  'POST /api/admin/teams/{id}/seats': ['admin', () => ({ seats: 2 })],
  'DELETE /api/admin/teams/{id}/seats/{seat}/holder': ['admin'],
  'PUT /api/admin/teams/{id}/manager': ['admin', () => ({ email: 'manager@example.com' })],
  'GET /api/admin/order-problems': ['admin'],
  'DELETE /api/admin/orders/{id}/problems': ['admin'],
  'GET /api/admin/quests': ['admin'],
  'POST /api/admin/quests': ['admin', sampleQuest],
  'PUT /api/admin/quests/{id}': ['admin', sampleQuest],
  'PUT /api/admin/quests/{id}/retirement': ['admin'],
  'DELETE /api/admin/quests/{id}/retirement': ['admin'],
  'GET /api/admin/challenges': ['admin'],
  'POST /api/admin/challenges': ['admin', sampleChallenge],
  'PUT /api/admin/challenges/{id}': ['admin', sampleChallenge],
  'PUT /api/admin/challenges/{id}/retirement': ['admin'],
  'DELETE /api/admin/challenges/{id}/retirement': ['admin'],
};
