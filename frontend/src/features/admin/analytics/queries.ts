import { api } from '../../../shared/api/api-client';
import { adminListQuery, adminQuery, type Paging } from '../api/admin-query';

export const reportQuery = (days: number) =>
  adminListQuery(['report', days], () => api.get('/api/admin/analytics', { query: { days } }));

export const missedQuestionsQuery = (days: number) =>
  adminQuery(['missed-questions', days], () =>
    api.get('/api/admin/analytics/missed-questions', { query: { days } }),
  );

export const mentorUsageQuery = (days: number) =>
  adminQuery(['mentor-usage', days], () => api.get('/api/admin/mentor/usage', { query: { days } }));

export const gapsQuery = (query: Paging) =>
  adminListQuery(['gaps', query], () => api.getPage('/api/admin/mentor/gaps', { query }));

export const dismissGap = (id: string) =>
  api.delete('/api/admin/mentor/gaps/{id}', { path: { id } });
