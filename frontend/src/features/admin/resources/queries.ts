import type {
  CaseStudyInput,
  EditableResources,
  TemplateEdit,
  ToolInput,
} from '@academy/api-types';
import { api } from '../../../shared/api/api-client';
import { apiUrl } from '../../../shared/api/api-url';
import type { Collection, Versioned } from '../editing/collection';

export type EditableTool = EditableResources['tools'][number];
export type EditableCaseStudy = EditableResources['caseStudies'][number];
export type EditableTemplate = EditableResources['templates'][number];

export interface ResourceCollection<Item extends Versioned, Values> extends Collection<
  Item,
  Values
> {
  delete: (id: string) => Promise<unknown>;
}

const fetchResources = () => api.get('/api/admin/resources');

export const toolCollection: ResourceCollection<EditableTool, ToolInput> = {
  name: 'tools',
  list: async () => (await fetchResources()).tools,
  create: (body) => api.post('/api/admin/tools', { body }),
  update: (id, body) => api.put('/api/admin/tools/{id}', { path: { id }, body }),
  delete: (id) => api.delete('/api/admin/tools/{id}', { path: { id } }),
};

export const caseStudyCollection: ResourceCollection<EditableCaseStudy, CaseStudyInput> = {
  name: 'case-studies',
  list: async () => (await fetchResources()).caseStudies,
  create: (body) => api.post('/api/admin/case-studies', { body }),
  update: (id, body) => api.put('/api/admin/case-studies/{id}', { path: { id }, body }),
  delete: (id) => api.delete('/api/admin/case-studies/{id}', { path: { id } }),
};

export const templateCollection: ResourceCollection<EditableTemplate, TemplateEdit> = {
  name: 'templates',
  list: async () => (await fetchResources()).templates,
  create: (body) => api.post('/api/admin/templates', { body }),
  update: (id, body) => api.put('/api/admin/templates/{id}', { path: { id }, body }),
  delete: (id) => api.delete('/api/admin/templates/{id}', { path: { id } }),
};

export const templateFileUrl = (id: string) =>
  apiUrl.get('/api/templates/{id}/file', { path: { id } });
