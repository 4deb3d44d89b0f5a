import { api } from '../../../shared/api/api-client';
import { apiUrl } from '../../../shared/api/api-url';
import type { Query } from '../../../shared/api/operations';
import { inCourse } from '../../../shared/course/current-course';
import { adminQuery } from '../api/admin-query';

export type LearnerImportOptions = Query<'post', '/api/admin/imports/learners'>;
export type QuestionImportOptions = Query<'post', '/api/admin/imports/questions'>;
export type ArchiveImportOptions = Query<'post', '/api/admin/imports/archives/{id}'>;

export const unfinishedImportsQuery = adminQuery(['learner-imports'], () =>
  api.get('/api/admin/imports/learners'),
);

export const fetchImportProgress = (id: string) =>
  api.get('/api/admin/imports/learners/{id}', { path: { id } });

/** Without `apply`, this and the other imports only report what they would do. */
export const importLearners = (file: Blob, query: LearnerImportOptions) =>
  api.post('/api/admin/imports/learners', { query, body: file });

export const importQuestions = (file: Blob, query: QuestionImportOptions) =>
  api.post('/api/admin/imports/questions', { query, body: file });

export const sendFirstArchivePart = (part: Blob) =>
  api.post('/api/admin/imports/archives', { body: part });

export const sendArchivePart = (id: string, position: number, part: Blob) =>
  api.put('/api/admin/imports/archives/{id}', { path: { id }, query: { position }, body: part });

export const importArchive = (id: string, query: ArchiveImportOptions) =>
  api.post('/api/admin/imports/archives/{id}', { path: { id }, query, isLongWork: true });

export const discardArchive = (id: string) =>
  api.delete('/api/admin/imports/archives/{id}', { path: { id } });

export const courseArchiveUrl = (courseId: string) =>
  apiUrl.get('/api/admin/course.zip', { query: inCourse(courseId) });
