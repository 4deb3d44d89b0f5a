import type {
  EditableSalesTexts,
  EditableTexts,
  EmailAddress,
  OfferChange,
} from '@academy/api-types';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../../shared/api/api-client';
import type { Body } from '../../../shared/api/operations';
import { inCourse } from '../../../shared/course/current-course';
import { ADMIN_KEY, adminQuery } from '../api/admin-query';

export type SalesTextId = keyof EditableSalesTexts;
export type SalesTextChange = Body<'put', `/api/admin/site/${SalesTextId}`>;
export type SiteTextId = Exclude<keyof EditableTexts, SalesTextId>;
export type SiteTextChange = Body<'put', `/api/admin/site/${SiteTextId}`>;

export const launchChecklistQuery = adminQuery(['launch-checklist'], () =>
  api.get('/api/admin/launch-checklist'),
);

/** A form must not open on an old copy, so none is kept. */
export const openedSettingsQuery = <Stored>(id: string, queryFn: () => Promise<Stored>) =>
  queryOptions({ queryKey: [ADMIN_KEY, 'settings', id], queryFn, gcTime: 0 });

export const fetchOffer = () => api.get('/api/admin/offer');

export const offerQuery = adminQuery(['offer'], fetchOffer);

export const updateOffer = (body: OfferChange) => api.put('/api/admin/offer', { body });

export const fetchSiteText = async (id: SiteTextId) => (await api.get('/api/admin/site/texts'))[id];

export const updateSiteText = (id: SiteTextId, body: SiteTextChange) =>
  api.put(`/api/admin/site/${id}`, { body });

export const fetchSalesText = async (id: SalesTextId, courseId: string) =>
  (await api.get('/api/admin/site/sales-texts', { query: inCourse(courseId) }))[id];

export const updateSalesText = (id: SalesTextId, courseId: string, body: SalesTextChange) =>
  api.put(`/api/admin/site/${id}`, { body: { ...body, ...inCourse(courseId) } });

export const sendTestMail = (body: EmailAddress) => api.post('/api/admin/test-mail', { body });
