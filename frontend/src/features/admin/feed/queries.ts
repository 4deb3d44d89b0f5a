import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

export const feedQuery = adminQuery(['feed'], () => api.get('/api/admin/feed'));

export const republishFeed = () => api.post('/api/admin/feed/republish');
