import type { ServiceStatus } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

export type ServiceName = ServiceStatus['name'];

export const servicesQuery = adminQuery(['services'], () => api.get('/api/admin/system'));

export const backupsQuery = adminQuery(['backups'], () => api.get('/api/admin/system/backups'));

export const singleSignOnQuery = adminQuery(['single-sign-on'], () =>
  api.get('/api/admin/system/single-sign-on'),
);

export const modelQuery = adminQuery(['mentor-model'], () => api.get('/api/admin/mentor/model'));

export const retryParkedEvents = (service: ServiceName) =>
  api.post('/api/admin/system/{service}/parked/retry', { path: { service } });

export const retryParkedEvent = (service: ServiceName, id: string) =>
  api.post('/api/admin/system/{service}/parked/{id}/retry', { path: { service, id } });

/** Both those that are failing and those that have failed for good. */
export const retryJobs = (service: ServiceName) =>
  api.post('/api/admin/system/{service}/jobs/retry', { path: { service } });

export const retryFailedJob = (service: ServiceName, jobId: string) =>
  api.post('/api/admin/system/{service}/failed-jobs/{jobId}/retry', { path: { service, jobId } });

export const discardFailedJobs = (service: ServiceName) =>
  api.delete('/api/admin/system/{service}/failed-jobs', { path: { service } });

export const discardFailedJob = (service: ServiceName, jobId: string) =>
  api.delete('/api/admin/system/{service}/failed-jobs/{jobId}', { path: { service, jobId } });
