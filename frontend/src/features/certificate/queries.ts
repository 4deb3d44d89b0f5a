import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { nullIfNotFound } from '../../shared/api/errors';
import { CERTIFICATE_KEY } from '../../shared/certificate/queries';

/** Null if there is no such certificate. */
export const publicCertificateQuery = (id: string) =>
  queryOptions({
    // Under the learner's own, so that what refreshes one refreshes both.
    queryKey: [...CERTIFICATE_KEY, id],
    queryFn: () => api.get('/api/certificates/{id}', { path: { id } }).catch(nullIfNotFound),
    // A check must not be answered from memory.
    gcTime: 0,
  });

/** The learner's own, in all courses. */
export const ownCertificatesQuery = queryOptions({
  queryKey: [...CERTIFICATE_KEY, 'own'],
  queryFn: () => api.get('/api/certificates'),
});
