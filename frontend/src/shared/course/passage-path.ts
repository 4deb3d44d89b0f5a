import type { Citation } from '@academy/api-types';
import { modulePath } from '../lib/paths';

/** The address of a section, which opens with the passage marked if there is one. */
export function passagePath({
  moduleId,
  sectionId,
  passage,
}: Pick<Citation, 'moduleId' | 'sectionId' | 'passage'>): string {
  const path = modulePath(moduleId, sectionId);
  return passage ? `${path}&${new URLSearchParams({ from: passage.from, to: passage.to })}` : path;
}
