import { useEffect, useSyncExternalStore } from 'react';
import { createStore } from '../lib/store';

/** The lesson on show. */
export interface CurrentLesson {
  moduleId: string;
  moduleTitle: string;
  sectionId: string;
  sectionTitle: string;
  /** The percentage of the module's sections that are done. */
  sectionProgress: number;
}

const currentLesson = createStore<CurrentLesson | null>(null);

export const useCurrentLesson = () =>
  useSyncExternalStore(currentLesson.subscribe, currentLesson.get);

/** Tells the mentor, which is outside the screen, what is being read for as long as it is mounted. */
export function ReportCurrentLesson({
  moduleId,
  moduleTitle,
  sectionId,
  sectionTitle,
  sectionProgress,
}: CurrentLesson) {
  useEffect(() => {
    currentLesson.set({ moduleId, moduleTitle, sectionId, sectionTitle, sectionProgress });
    return () => {
      currentLesson.set(null);
    };
  }, [moduleId, moduleTitle, sectionId, sectionTitle, sectionProgress]);

  return null;
}
