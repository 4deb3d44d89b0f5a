import type { ApiKeyInput } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

export const apiKeysQuery = adminQuery(['api-keys'], () => api.get('/api/admin/api-keys'));

export const createApiKey = (body: ApiKeyInput) => api.post('/api/admin/api-keys', { body });

export const confirmApiKey = (id: string) =>
  api.post('/api/admin/api-keys/{id}/confirm', { path: { id } });

export const revokeApiKey = (id: string) =>
  api.delete('/api/admin/api-keys/{id}', { path: { id } });
