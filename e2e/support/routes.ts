import { newEmail, PASSWORD, sampleModule } from '@academy/testing';
import { randomUUID } from 'node:crypto';

const person = () => ({
  email: newEmail(),
  password: PASSWORD,
  firstName: 'Ana',
  lastName: 'Lee',
  timeZone: 'UTC',
});

/** Every route: who may call it, and a well-formed body if it takes one. */
export const ROUTES = {
  'GET /health/live': ['anyone'],
  'GET /health/ready': ['anyone'],
  'GET /api/openapi.json': ['anyone'],
  'GET /api/site': ['anyone'],
  'GET /api/login': ['anyone'],
  'GET /api/logout': ['anyone'],
  'GET /api/auth/sso': ['anyone'],
  'GET /api/auth/sso/callback': ['anyone'],
  'POST /api/auth/register': ['anyone', person],
  'POST /api/auth/login': [
    'anyone',
    () => ({ email: 'admin@example.com', password: 'admin-password' }),
  ],
  'POST /api/auth/setup': ['anyone', () => ({ ...person(), token: 'unknown' })],
  'POST /api/auth/forgot-password': ['anyone', () => ({ email: newEmail() })],
  'POST /api/auth/reset-password': ['anyone', () => ({ token: 'unknown', password: PASSWORD })],

  'GET /api/auth/user': ['signed in'],
  'POST /api/auth/send-verification': ['signed in'],
  'POST /api/auth/verify-email': ['signed in', () => ({ token: 'unknown' })],
  'PATCH /api/profile': [
    'signed in',
    () => ({ firstName: 'Admin', lastName: 'Lee', timeZone: 'UTC' }),
  ],
  'PUT /api/profile/email': ['signed in', () => ({ email: newEmail(), currentPassword: 'wrong' })],
  'PUT /api/profile/password': [
    'signed in',
    () => ({ currentPassword: 'wrong', newPassword: PASSWORD }),
  ],
  'GET /api/modules': ['signed in'],
  'GET /api/modules/{id}': ['signed in'],
  'GET /api/progress': ['signed in'],
  'POST /api/progress': [
    'signed in',
    () => ({
      moduleId: 'how-ai-works',
      sectionIds: ['fluent-and-wrong'],
      sectionsCompleted: [0],
      videoWatched: true,
      timeSpent: 1,
    }),
  ],
  'POST /api/study-time': ['signed in', () => ({ moduleId: 'how-ai-works', seconds: 1 })],
  'GET /api/stats': ['signed in'],
  'GET /api/live': ['signed in'],
  'POST /api/modules/{id}/quiz-attempts': ['signed in'],
  'GET /api/modules/{id}/quiz-attempts/latest': ['signed in'],
  'GET /api/quiz-attempts/{id}': ['signed in'],
  'PUT /api/quiz-attempts/{id}/answers/{questionId}': ['signed in', () => ({ option: 0 })],
  'POST /api/quiz-attempts/{id}/submit': ['signed in'],

  'GET /api/admin/modules': ['admin'],
  'POST /api/admin/modules': ['admin', fullModule],
  'GET /api/admin/modules/{id}': ['admin'],
  'PUT /api/admin/modules/{id}': ['admin', fullModule],
  'DELETE /api/admin/modules/{id}': ['admin'],
  'GET /api/admin/users': ['admin'],
  'PUT /api/admin/users/{id}/role': ['admin', () => ({ role: 'learner' })],
  'DELETE /api/admin/users/{id}': ['admin'],
};

function fullModule() {
  return sampleModule({
    ...{
      version: 1,
      status: 'draft',
      description: 'About',
      category: 'Other',
      difficulty: 'Advanced',
    },
    ...{ estimatedMinutes: 5, moduleNumber: 70, totalModules: 5, objectives: ['Learn'] },
    ...{ imageUrl: '/a.svg', videoUrl: 'https://example.com/a.mp4', videoThumbnail: '/b.png' },
  });
}

export const routes = Object.entries(ROUTES).map(([name, [who, body]]) => {
  const [method, pattern] = name.split(' ');
  /** By default the ids are well-formed, and name nothing. */
  const path = (id = randomUUID()) => pattern.replaceAll(/\{\w+\}/g, id);
  return { name, who, body, method: method.toLowerCase(), pattern, path };
});
