import type {
  CaseStudyInput,
  EditableResources,
  TemplateEdit,
  ToolInput,
} from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { apiUrl } from '../../../shared/api/api-url';
import { inCourse } from '../../../shared/course/current-course';
import type { Collection, Versioned } from '../editing/collection';
import { nameInCourse } from '../editing/form-drafts';

export type EditableTool = EditableResources['tools'][number];
export type EditableCaseStudy = EditableResources['caseStudies'][number];
export type EditableTemplate = EditableResources['templates'][number];

export interface ResourceCollection<Item extends Versioned, Values> extends Collection<
  Item,
  Values
> {
  delete: (id: string) => Promise<unknown>;
}

const fetchResources = (courseId: string) =>
  api.get('/api/admin/resources', { query: inCourse(courseId) });

export const toolCollection = (courseId: string): ResourceCollection<EditableTool, ToolInput> => ({
  name: nameInCourse('tools', courseId),
  list: async () => (await fetchResources(courseId)).tools,
  create: (body) => api.post('/api/admin/tools', { body: { ...body, ...inCourse(courseId) } }),
  update: (id, body) =>
    api.put('/api/admin/tools/{id}', { path: { id }, body: { ...body, ...inCourse(courseId) } }),
  delete: (id) => api.delete('/api/admin/tools/{id}', { path: { id } }),
});

export const caseStudyCollection = (
  courseId: string,
): ResourceCollection<EditableCaseStudy, CaseStudyInput> => ({
  name: nameInCourse('case-studies', courseId),
  list: async () => (await fetchResources(courseId)).caseStudies,
  create: (body) =>
    api.post('/api/admin/case-studies', { body: { ...body, ...inCourse(courseId) } }),
  update: (id, body) =>
    api.put('/api/admin/case-studies/{id}', {
      path: { id },
      body: { ...body, ...inCourse(courseId) },
    }),
  delete: (id) => api.delete('/api/admin/case-studies/{id}', { path: { id } }),
});

export const templateCollection = (
  courseId: string,
): ResourceCollection<EditableTemplate, TemplateEdit> => ({
  name: nameInCourse('templates', courseId),
  list: async () => (await fetchResources(courseId)).templates,
  create: (body) => api.post('/api/admin/templates', { body: { ...body, ...inCourse(courseId) } }),
  update: (id, body) =>
    api.put('/api/admin/templates/{id}', {
      path: { id },
      body: { ...body, ...inCourse(courseId) },
    }),
  delete: (id) => api.delete('/api/admin/templates/{id}', { path: { id } }),
});

export const templateFileUrl = (id: string) =>
  apiUrl.get('/api/templates/{id}/file', { path: { id } });
