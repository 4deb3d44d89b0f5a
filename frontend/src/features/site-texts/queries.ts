import type { SiteTexts } from '@academy/contracts';
import { queryOptions } from '@tanstack/react-query';
import { siteQuery } from '../../shared/account/site';
import { api } from '../../shared/api/client';

export const siteTextsQuery = queryOptions({
  queryKey: [...siteQuery.queryKey, 'texts'],
  queryFn: () => api.get<SiteTexts>('/api/site/texts'),
});
