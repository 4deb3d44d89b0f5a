import type { BusinessProfileChange } from '@academy/api-types';
import { type QueryClient, queryOptions } from '@tanstack/react-query';
import { api } from '../api/api-client';
import { PLAYBOOK_KEY } from '../exercises/queries';

export const businessProfileQuery = queryOptions({
  queryKey: ['business-profile'],
  queryFn: () => api.get('/api/business-profile'),
  // Onboarding fills it in, and so may another device.
  staleTime: 60_000,
});

export async function changeBusinessProfile(client: QueryClient, body: BusinessProfileChange) {
  client.setQueryData(
    businessProfileQuery.queryKey,
    await api.put('/api/business-profile', { body }),
  );
  await client.invalidateQueries({ queryKey: PLAYBOOK_KEY });
}
