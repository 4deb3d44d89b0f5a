import { ALL_COURSES, MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { api } from '../../../shared/api/api-client';
import { adminListQuery, adminQuery, type Paging } from '../api/admin-query';

export interface ReportScope {
  days: number;
  /** A course's id, or `ALL_COURSES`. */
  courseId: string;
}

/** A report that names no course is about the main one. */
const toReportQuery = ({ days, courseId }: ReportScope) =>
  courseId === MAIN_COURSE_ID ? { days } : { days, courseId };

/** The mentor's figures that name no course are about all. */
const toCourseFilter = (courseId: string) => (courseId === ALL_COURSES ? {} : { courseId });

export const reportQuery = (scope: ReportScope) =>
  adminListQuery(['report', scope], () =>
    api.get('/api/admin/analytics', { query: toReportQuery(scope) }),
  );

export const productReportQuery = (scope: ReportScope, productId: string) =>
  adminQuery(['report', scope, productId], () =>
    api.get('/api/admin/analytics', { query: { ...scope, productId } }),
  );

export const productsQuery = adminQuery(['products'], () => api.get('/api/admin/products'));

export const missedQuestionsQuery = (scope: ReportScope) =>
  adminQuery(['missed-questions', scope], () =>
    api.get('/api/admin/analytics/missed-questions', { query: toReportQuery(scope) }),
  );

export const mentorUsageQuery = ({ days, courseId }: ReportScope) =>
  adminQuery(['mentor-usage', days, courseId], () =>
    api.get('/api/admin/mentor/usage', { query: { days, ...toCourseFilter(courseId) } }),
  );

export const gapsQuery = (courseId: string, paging: Paging) =>
  adminListQuery(['gaps', courseId, paging], () =>
    api.getPage('/api/admin/mentor/gaps', { query: { ...paging, ...toCourseFilter(courseId) } }),
  );

export const dismissGap = (id: string) =>
  api.delete('/api/admin/mentor/gaps/{id}', { path: { id } });
