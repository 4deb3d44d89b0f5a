import { api } from '../../../shared/api/api-client';
import { inCourse } from '../../../shared/course/current-course';
import { adminQuery } from '../api/admin-query';

export const categoriesQuery = (courseId: string) =>
  adminQuery(['categories', courseId], () =>
    api.get('/api/admin/categories', { query: inCourse(courseId) }),
  );

export const createCategory = (courseId: string, name: string) =>
  api.post('/api/admin/categories', { body: { ...inCourse(courseId), name } });

export const deleteCategory = (courseId: string, name: string) =>
  api.delete('/api/admin/categories', { query: { ...inCourse(courseId), name } });
