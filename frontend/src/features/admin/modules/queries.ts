import type { ModuleInput, ModuleOrder, Restoration } from '@academy/api-types';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../../shared/api/api-client';
import type { Answer } from '../../../shared/api/operations';
import { inCourse } from '../../../shared/course/current-course';
import { adminQuery } from '../api/admin-query';

export type ListedModule = Answer<'get', '/api/admin/modules'>[number];

export const modulesQuery = (courseId: string) =>
  adminQuery(['modules', courseId], () =>
    api.get('/api/admin/modules', { query: inCourse(courseId) }),
  );

export const fetchModule = (id: string) => api.get('/api/admin/modules/{id}', { path: { id } });

export const moduleQuery = (id: string) => adminQuery(['module', id], () => fetchModule(id));

/** Fetched once, as a dialog opens: an edit must not begin from a cached version, or lose its own. */
export const openedModuleQuery = (id: string) =>
  queryOptions({ queryKey: ['opened-module', id], queryFn: () => fetchModule(id), gcTime: 0 });

/** Drafts that were published before, which certificates still require. */
export const hiddenModulesQuery = (courseId: string) =>
  adminQuery(['hidden-modules', courseId], () =>
    api.get('/api/admin/hidden-modules', { query: inCourse(courseId) }),
  );

export const coursesWithHiddenModulesQuery = adminQuery(['courses-with-hidden-modules'], () =>
  api.get('/api/admin/hidden-modules/courses'),
);

export const versionsQuery = (id: string) =>
  adminQuery(['module-versions', id], () =>
    api.get('/api/admin/modules/{id}/versions', { path: { id }, query: { limit: 1000 } }),
  );

export const versionQuery = (id: string, number: number) =>
  adminQuery(['module-versions', id, number], () =>
    api.get('/api/admin/modules/{id}/versions/{number}', { path: { id, number } }),
  );

export const createModule = (body: ModuleInput) => api.post('/api/admin/modules', { body });

export const updateModule = (id: string, body: ModuleInput) =>
  api.put('/api/admin/modules/{id}', { path: { id }, body });

export const deleteModule = (id: string) => api.delete('/api/admin/modules/{id}', { path: { id } });

export const reorderModules = (body: ModuleOrder) => api.put('/api/admin/module-order', { body });

export const restoreVersion = (id: string, number: number, body: Restoration) =>
  api.post('/api/admin/modules/{id}/versions/{number}/restore', { path: { id, number }, body });
