import { api } from '../../../shared/api/api-client';
import { adminListQuery } from '../api/admin-query';

export const feedQuery = (courseId?: string) =>
  adminListQuery(['feed', courseId], () => api.get('/api/admin/feed', { query: { courseId } }));

export const republishFeed = () => api.post('/api/admin/feed/republish');
