import { newEmail } from '@academy/testing';

/** A new webhook's address is one that the guard refuses, so that none is ever made. */
const webhook = () => ({
  ...{ url: 'http://127.0.0.1/hook', description: 'A CRM', paused: true },
  types: ['academy.progress.module-completed.v1'],
});

export const INTEGRATIONS_ROUTES = {
  'GET /api/asyncapi.json': ['anyone'],
  'GET /api/event-schemas/{type}': ['anyone'],

  'GET /api/v1/events': ['events:read'],
  'GET /api/v1/learners': ['learners:read'],
  'GET /api/v1/learners/{id}': ['learners:read'],
  'GET /api/v1/learners/{id}/progress': ['learners:read'],
  'PUT /api/v1/learners/{id}/access': ['access:write'],
  'DELETE /api/v1/learners/{id}/access': ['access:write'],
  'POST /api/v1/enrolments': [
    'access:write',
    () => ({ email: newEmail(), firstName: 'Ana', invite: false }),
  ],

  'GET /api/admin/feed': ['admin'],
  'POST /api/admin/feed/republish': ['admin'],
  'GET /api/admin/api-keys': ['admin'],
  'POST /api/admin/api-keys': ['admin', () => ({ name: 'A CRM', scopes: ['events:read'] })],
  'POST /api/admin/api-keys/{id}/confirm': ['admin'],
  'DELETE /api/admin/api-keys/{id}': ['admin'],
  'GET /api/admin/webhooks': ['admin'],
  'POST /api/admin/webhooks': ['admin', webhook],
  'GET /api/admin/webhooks/{id}': ['admin'],
  'PATCH /api/admin/webhooks/{id}': ['admin', webhook],
  'DELETE /api/admin/webhooks/{id}': ['admin'],
  'POST /api/admin/webhooks/{id}/secret': ['admin'],
  'POST /api/admin/webhooks/{id}/test': ['admin'],
  'POST /api/admin/webhooks/{id}/retry': ['admin'],
  'POST /api/admin/webhooks/{id}/replay': ['admin', () => ({ since: '2027-01-01T00:00:00Z' })],
  'GET /api/admin/webhooks/{id}/deliveries': ['admin'],
  'POST /api/admin/webhooks/{id}/deliveries/{deliveryId}/replay': ['admin'],
};
