import type { RoiInput } from '@academy/api-types';
import type { QueryClient } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { refreshStats } from '../course/queries';

/** The analytics feature reads them, and other features' writes make them stale. */
export const ANALYTICS_KEY = ['analytics'];

export const refreshAnalytics = (client: QueryClient) =>
  client.invalidateQueries({ queryKey: ANALYTICS_KEY });

/** After a write to a metric or an ROI record. The dashboard sums the records too. */
export const refreshOutcomes = (client: QueryClient) =>
  Promise.all([refreshAnalytics(client), refreshStats(client)]);

export const createRoiRecord = (body: RoiInput) => api.post('/api/roi-calculations', { body });
