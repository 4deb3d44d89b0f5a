import type { ReplayFrom, WebhookChange, WebhookInput } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import type { Query } from '../../../shared/api/operations';
import { adminListQuery, adminQuery } from '../api/admin-query';

export const webhooksQuery = adminQuery(['webhooks'], () => api.get('/api/admin/webhooks'));

export const fetchWebhook = (id: string) => api.get('/api/admin/webhooks/{id}', { path: { id } });

export const webhookQuery = (id: string) => adminQuery(['webhooks', id], () => fetchWebhook(id));

export const deliveriesQuery = (
  id: string,
  query: Query<'get', '/api/admin/webhooks/{id}/deliveries'>,
) =>
  adminListQuery(['webhooks', id, 'deliveries', query], () =>
    api.getPage('/api/admin/webhooks/{id}/deliveries', { path: { id }, query }),
  );

export const createWebhook = (body: WebhookInput) => api.post('/api/admin/webhooks', { body });

export const updateWebhook = (id: string, body: WebhookChange) =>
  api.patch('/api/admin/webhooks/{id}', { path: { id }, body });

export const deleteWebhook = (id: string) =>
  api.delete('/api/admin/webhooks/{id}', { path: { id } });

export const testWebhook = (id: string) =>
  api.post('/api/admin/webhooks/{id}/test', { path: { id } });

export const retryWebhook = (id: string) =>
  api.post('/api/admin/webhooks/{id}/retry', { path: { id } });

export const rotateSecret = (id: string) =>
  api.post('/api/admin/webhooks/{id}/secret', { path: { id } });

export const replayEvents = (id: string, body: ReplayFrom) =>
  api.post('/api/admin/webhooks/{id}/replay', { path: { id }, body });

export const replayDelivery = (id: string, deliveryId: string) =>
  api.post('/api/admin/webhooks/{id}/deliveries/{deliveryId}/replay', { path: { id, deliveryId } });
