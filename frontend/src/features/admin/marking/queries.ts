import type { SubmissionReview } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { apiUrl } from '../../../shared/api/api-url';
import type { Query } from '../../../shared/api/operations';
import { adminListQuery, adminQuery } from '../api/admin-query';

type SubmissionFilter = Query<'get', '/api/admin/submissions'>;

export const fetchSubmissions = (query: SubmissionFilter) =>
  api.getPage('/api/admin/submissions', { query });

export const submissionsQuery = (query: SubmissionFilter) =>
  adminListQuery(['submissions', query], () => fetchSubmissions(query));

/** Not kept once its page is left, or the page could open on an attempt that has been replaced. */
export const submissionQuery = (id: string) => ({
  ...adminQuery(['submissions', id], () =>
    api.get('/api/admin/submissions/{id}', { path: { id } }),
  ),
  gcTime: 0,
});

export const attachmentUrl = (id: string) =>
  apiUrl.get('/api/admin/submissions/{id}/attachment', { path: { id } });

export const reviewSubmission = (id: string, body: SubmissionReview) =>
  api.post('/api/admin/submissions/{id}/review', { path: { id }, body });
