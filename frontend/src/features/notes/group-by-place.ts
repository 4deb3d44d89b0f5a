import type { ModuleSummary } from '@academy/api-types';
import { findPlace } from '../../shared/notes/paths';
import type { Entry } from './draft';

export interface ModuleNotes {
  /** Undefined for the modules that are gone, which share one group. */
  module: ModuleSummary | undefined;
  sections: { id: string; title: string | undefined; entries: Entry[] }[];
}

/** In the order of the course. Notes whose section or module is gone come after the others. */
export function groupByPlace(entries: Entry[], modules: ModuleSummary[]): ModuleNotes[] {
  const placed = entries.map((entry) => ({ entry, ...findPlace(modules, entry.note) }));

  return [...modules, undefined].flatMap((module) => {
    const inModule = placed.filter((place) => place.module === module);
    const sections = [...(module?.content.sections ?? []), undefined]
      .map((section) => ({
        id: section?.id ?? '',
        title: section?.title,
        entries: inModule.filter((place) => place.section === section).map(({ entry }) => entry),
      }))
      .filter((section) => section.entries.length > 0);
    return sections.length > 0 ? [{ module, sections }] : [];
  });
}
