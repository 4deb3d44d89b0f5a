import type { CourseCopyInput, CourseInput, CourseOrder, NewCourse } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

/** The courses that this member of staff may see: the main one, and then the others in order. */
export const coursesQuery = adminQuery(['courses'], () => api.get('/api/admin/courses'));

export const fetchCourse = (id: string) => api.get('/api/admin/courses/{id}', { path: { id } });

export const courseQuery = (id: string) => adminQuery(['courses', id], () => fetchCourse(id));

export const createCourse = (body: NewCourse) => api.post('/api/admin/courses', { body });

export const updateCourse = (id: string, body: CourseInput) =>
  api.put('/api/admin/courses/{id}', { path: { id }, body });

export const copyCourse = (id: string, body: CourseCopyInput) =>
  api.post('/api/admin/courses/{id}/copy', { path: { id }, body, isLongWork: true });

export const deleteCourse = (id: string) => api.delete('/api/admin/courses/{id}', { path: { id } });

export const reorderCourses = (body: CourseOrder) => api.put('/api/admin/course-order', { body });
