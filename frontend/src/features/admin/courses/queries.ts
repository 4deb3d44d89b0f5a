import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

/** The courses that this member of staff may see, in the catalogue's order. */
export const coursesQuery = adminQuery(['courses'], () => api.get('/api/admin/courses'));
