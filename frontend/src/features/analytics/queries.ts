import type { MetricChange, MetricInput, RoiChange, RoiInput } from '@academy/api-types';
import { queryOptions, type QueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasStatus } from '../../shared/api/errors';
import { inCourse } from '../../shared/course/current-course';
import { ANALYTICS_KEY, createRoiRecord, refreshOutcomes } from '../../shared/outcomes/queries';
import { showToast } from '../../shared/ui/toasts';

/** Over all time, without `days`. */
export const analyticsQuery = (courseId: string, days?: number) =>
  queryOptions({
    queryKey: [...ANALYTICS_KEY, courseId, days],
    queryFn: () => api.get('/api/analytics', { query: { days, ...inCourse(courseId) } }),
    // Study time grows with no notice.
    gcTime: 0,
  });

export function addMetric(client: QueryClient, body: MetricInput) {
  const request = api.post('/api/business-impact', { body });
  return finishWrite(client, request, 'Business impact metric added successfully');
}

export function updateMetric(client: QueryClient, id: string, body: MetricChange) {
  const request = api.put('/api/business-impact/{id}', { path: { id }, body });
  return finishWrite(client, request, 'Business impact metric updated');
}

export function deleteMetric(client: QueryClient, id: string) {
  const request = api.delete('/api/business-impact/{id}', { path: { id } });
  return finishWrite(client, request.catch(ignoreNotFound), 'Business impact metric deleted');
}

export function addRoiRecord(client: QueryClient, body: RoiInput) {
  return finishWrite(client, createRoiRecord(body), 'ROI calculation created successfully');
}

export function updateRoiRecord(client: QueryClient, id: string, body: RoiChange) {
  const request = api.put('/api/roi-calculations/{id}', { path: { id }, body });
  return finishWrite(client, request, 'ROI calculation updated');
}

export function deleteRoiRecord(client: QueryClient, id: string) {
  const request = api.delete('/api/roi-calculations/{id}', { path: { id } });
  return finishWrite(client, request.catch(ignoreNotFound), 'ROI calculation deleted');
}

async function finishWrite(client: QueryClient, request: Promise<unknown>, toastTitle: string) {
  try {
    await request;
  } catch (error) {
    // An answer that was lost may have been a yes.
    void refreshOutcomes(client);
    throw error;
  }
  await refreshOutcomes(client);
  showToast({ title: toastTitle });
}

function ignoreNotFound(error: unknown) {
  if (!hasStatus(error, 404)) throw error;
}
