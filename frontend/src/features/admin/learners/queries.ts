import { api } from '../../../shared/api/api-client';
import { apiUrl } from '../../../shared/api/api-url';
import type { Query } from '../../../shared/api/operations';
import { adminListQuery, adminQuery } from '../api/admin-query';

type LearnerFilter = Query<'get', '/api/admin/courses/{id}/learners'>;

export const learnersQuery = (id: string, query: LearnerFilter) =>
  adminListQuery(['learners', id, query], () =>
    api.getPage('/api/admin/courses/{id}/learners', { path: { id }, query }),
  );

export const learnersCsvUrl = (id: string, query: LearnerFilter) =>
  apiUrl.get('/api/admin/courses/{id}/learners.csv', { path: { id }, query });

export const learnerQuery = (id: string, userId: string) =>
  adminQuery(['learners', id, userId], () =>
    api.get('/api/admin/courses/{id}/learners/{userId}', { path: { id, userId } }),
  );

export const limitedQuizzesQuery = (id: string, userId: string) =>
  adminQuery(['learners', id, userId, 'quiz-attempts'], () =>
    api.get('/api/admin/courses/{id}/learners/{userId}/quiz-attempts', { path: { id, userId } }),
  );

export const allowAttempt = (id: string, userId: string) =>
  api.put('/api/admin/modules/{id}/extra-attempts/{userId}', { path: { id, userId } });
