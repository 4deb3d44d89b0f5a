import { api } from '../../../shared/api/api-client';
import type { Query } from '../../../shared/api/operations';
import { adminListQuery, adminQuery, type Paging } from '../api/admin-query';

export const auditQuery = (query: Query<'get', '/api/admin/audit'>) =>
  adminListQuery(['audit', query], () => api.getPage('/api/admin/audit', { query }));

export const auditChoicesQuery = adminQuery(['audit-choices'], () =>
  api.get('/api/admin/audit/filters'),
);

/** Its key is below the user's, so that it goes with the rest when they are deleted. */
export const timelineQuery = (id: string, query: Paging) =>
  adminListQuery(['users', id, 'timeline', query], () =>
    api.getPage('/api/admin/users/{id}/timeline', { path: { id }, query }),
  );
