import type { SavedAnswer } from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import type { Query } from '../../../shared/api/operations';
import { adminListQuery, adminQuery } from '../api/admin-query';
import type { Collection } from '../editing/collection';
import { nameInCourse } from '../editing/form-drafts';
import { modulesQuery, type ListedModule } from '../modules/queries';

export const inboxQuery = (query: Query<'get', '/api/admin/mentor/staff-questions'>) =>
  adminListQuery(['staff-questions', query], () =>
    api.getPage('/api/admin/mentor/staff-questions', { query }),
  );

export const questionQuery = (id: string) =>
  adminQuery(['staff-questions', id], () =>
    api.get('/api/admin/mentor/staff-questions/{id}', { path: { id } }),
  );

export const sendReply = (id: string, text: string) =>
  api.post('/api/admin/mentor/staff-questions/{id}/replies', { path: { id }, body: { text } });

export type SavedAnswerValues = Pick<SavedAnswer, 'question' | 'answer' | 'moduleId'>;

/** A new answer that begins from a gap closes it, and has a draft of its own in the browser. */
export function savedAnswers(
  courseId: string,
  gapId?: string,
): Collection<SavedAnswer, SavedAnswerValues> {
  const create = (values: SavedAnswerValues) =>
    api.post('/api/admin/mentor/saved-answers', { body: { ...values, courseId, gapId } });

  return {
    name: gapId ? `answer-to-gap-${gapId}` : nameInCourse('saved-answers', courseId),
    list: () => api.get('/api/admin/mentor/saved-answers', { query: { courseId } }),
    create,
    update: (id, values) =>
      values.version === undefined
        ? create(values)
        : api.put('/api/admin/mentor/saved-answers/{id}', {
            path: { id },
            body: { ...values, courseId },
          }),
  };
}

export const deleteSavedAnswer = (id: string) =>
  api.delete('/api/admin/mentor/saved-answers/{id}', { path: { id } });

export const publishedModulesQuery = (courseId: string) => ({
  ...modulesQuery(courseId),
  select: (modules: ListedModule[]) => modules.filter(({ status }) => status === 'published'),
});
