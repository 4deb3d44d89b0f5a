// A copy answers an address only as it was stored, so these must be the ones that the screens ask for.
import type { ModuleWithLessons } from '@academy/api-types';
import { apiUrl } from '../../shared/api/api-url';
import { inCourse } from '../../shared/course/current-course';

export const USER_ADDRESS = apiUrl.get('/api/auth/user');

export const modulesAddress = (courseId: string) =>
  apiUrl.get('/api/modules', { query: inCourse(courseId) });

export const siteAddress = (courseId: string) =>
  apiUrl.get('/api/site', { query: inCourse(courseId) });

export const moduleAddress = (id: string) => apiUrl.get('/api/modules/{id}', { path: { id } });

/** What the frame, the dashboard, the list of modules and the playbook are drawn from. */
export function courseAddresses(courseId: string): string[] {
  const query = inCourse(courseId);
  return [
    USER_ADDRESS,
    modulesAddress(courseId),
    apiUrl.get('/api/my-courses'),
    apiUrl.get('/api/user-level'),
    apiUrl.get('/api/study-plan'),
    apiUrl.get('/api/business-profile'),
    apiUrl.get('/api/ai-mentor/model'),
    siteAddress(courseId),
    apiUrl.get('/api/progress', { query }),
    apiUrl.get('/api/stats', { query }),
    apiUrl.get('/api/learning-path', { query }),
    apiUrl.get('/api/certificate', { query }),
    apiUrl.get('/api/ai-tools', { query }),
    apiUrl.get('/api/featured-case-study', { query }),
    apiUrl.get('/api/playbook', { query }),
    apiUrl.get('/api/notes', { query }),
  ];
}

/** What the learner has written in a module. */
export function workAddresses({ id, content }: ModuleWithLessons): string[] {
  const work = content.sections
    .filter(({ exercise }) => exercise)
    .map(({ id: sectionId }) =>
      apiUrl.get('/api/modules/{id}/sections/{sectionId}/work', { path: { id, sectionId } }),
    );
  return [...work, apiUrl.get('/api/notes', { query: { moduleId: id } })];
}

const OWN_FILE =
  /(?<![\w./-])\/(?:api\/(?:modules\/[\w-]+\/)?files\/[\da-f]{64}|artwork\/[\w-]+\.svg)/g;

/** The academy's own files that any text in the value links to. Not all of them are pictures. */
export function findFiles(value: unknown): string[] {
  if (typeof value === 'string') return value.match(OWN_FILE) ?? [];
  if (typeof value !== 'object' || value === null) return [];
  return [...new Set(Object.values(value).flatMap(findFiles))];
}
