import type { CategoryInput } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

export const categoriesQuery = adminQuery(['categories'], () => api.get('/api/admin/categories'));

export const createCategory = (body: CategoryInput) => api.post('/api/admin/categories', { body });

export const deleteCategory = (name: string) =>
  api.delete('/api/admin/categories', { query: { name } });
