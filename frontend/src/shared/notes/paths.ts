import type { ModuleSummary, Note } from '@academy/api-types';
import { modulePath } from '../lib/paths';

export const notePath = ({
  id,
  moduleId,
  sectionId,
}: Pick<Note, 'id' | 'moduleId' | 'sectionId'>) => `${modulePath(moduleId, sectionId)}&note=${id}`;

export const notesPath = (search: string) => `/notes?${new URLSearchParams({ q: search })}`;

/** Where a note was made, as far as that is still in the course. */
export function findPlace(modules: ModuleSummary[], note: Pick<Note, 'moduleId' | 'sectionId'>) {
  const module = modules.find(({ id }) => id === note.moduleId);
  return { module, section: module?.content.sections.find(({ id }) => id === note.sectionId) };
}
