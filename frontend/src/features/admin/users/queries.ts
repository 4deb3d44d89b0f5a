import type {
  CertificateCorrection,
  EmailAddress,
  GrantInput,
  MetricVerification,
  RoleChange,
} from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { apiUrl } from '../../../shared/api/api-url';
import type { Query } from '../../../shared/api/operations';
import { inCourse } from '../../../shared/course/current-course';
import { adminListQuery, adminQuery } from '../api/admin-query';

export type UserFilter = Query<'get', '/api/admin/users'>;

export const usersQuery = (query: UserFilter) =>
  adminListQuery(['users', query], () => api.getPage('/api/admin/users', { query }));

export const usersCsvUrl = (query: Query<'get', '/api/admin/users.csv'>) =>
  apiUrl.get('/api/admin/users.csv', { query });

export const userStatisticsQuery = adminQuery(['user-statistics'], () =>
  api.get('/api/admin/users/statistics'),
);

export const duplicateAccountsQuery = adminQuery(['duplicate-accounts'], () =>
  api.get('/api/admin/duplicate-accounts'),
);

export const userQuery = (id: string) =>
  adminQuery(['users', id], () => api.get('/api/admin/users/{id}', { path: { id } }));

export const accessQuery = (id: string) =>
  adminQuery(['users', id, 'access'], () =>
    api.get('/api/admin/users/{id}/access', { path: { id } }),
  );

export const progressQuery = (id: string) =>
  adminQuery(['users', id, 'progress'], () =>
    api.get('/api/admin/users/{id}/course-progress', { path: { id } }),
  );

export const onboardingsQuery = (id: string) =>
  adminQuery(['users', id, 'onboardings'], () =>
    api.get('/api/admin/users/{id}/onboardings', { path: { id } }),
  );

export const metricsQuery = (id: string) =>
  adminQuery(['users', id, 'metrics'], () =>
    api.get('/api/admin/users/{id}/business-impact', { path: { id } }),
  );

export const certificatesQuery = (id: string) =>
  adminQuery(['users', id, 'certificates'], () =>
    api.get('/api/admin/users/{id}/certificates', { path: { id } }),
  );

export const fetchPersonalData = (id: string) =>
  api.get('/api/admin/users/{id}/data', { path: { id } });

export const deleteUser = (id: string) => api.delete('/api/admin/users/{id}', { path: { id } });

export const changeRole = (id: string, body: RoleChange) =>
  api.put('/api/admin/users/{id}/role', { path: { id }, body });

export const setEmail = (id: string, body: EmailAddress) =>
  api.put('/api/admin/users/{id}/email', { path: { id }, body });

export const sendPasswordReset = (id: string) =>
  api.post('/api/admin/users/{id}/password-reset', { path: { id } });

export const sendInvitation = (id: string) =>
  api.post('/api/admin/users/{id}/invitation', { path: { id } });

export const grantAccess = (id: string, body: GrantInput) =>
  api.put('/api/admin/users/{id}/access', { path: { id }, body });

export const withdrawAccess = (id: string, courseId: string) =>
  api.delete('/api/admin/users/{id}/access', { path: { id }, query: inCourse(courseId) });

export const verifyMetric = (id: string, body: MetricVerification) =>
  api.put('/api/admin/business-impact/{id}/verification', { path: { id }, body });

export const fetchCertificate = (id: string) => api.get('/api/certificates/{id}', { path: { id } });

export const correctCertificate = (id: string, body: CertificateCorrection) =>
  api.patch('/api/admin/certificates/{id}', { path: { id }, body });

export const revokeCertificate = (id: string) =>
  api.put('/api/admin/certificates/{id}/revocation', { path: { id } });

export const reinstateCertificate = (id: string) =>
  api.delete('/api/admin/certificates/{id}/revocation', { path: { id } });
