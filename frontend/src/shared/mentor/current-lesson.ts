import { useEffect, useSyncExternalStore } from 'react';
import { createStore } from '../lib/store';

/** The lesson on show. */
export interface Reading {
  moduleId: string;
  moduleTitle: string;
  sectionId: string;
  sectionTitle: string;
  /** The percentage of the module's sections that are done. */
  sectionProgress: number;
}

const reading = createStore<Reading | null>(null);

export const useReading = () => useSyncExternalStore(reading.subscribe, reading.get);

/** Tells the mentor, which is outside the screen, what is being read for as long as it is mounted. */
export function NowReading(props: Reading) {
  const { moduleId, moduleTitle, sectionId, sectionTitle, sectionProgress } = props;

  useEffect(() => {
    reading.set({ moduleId, moduleTitle, sectionId, sectionTitle, sectionProgress });
    return () => {
      reading.set(null);
    };
  }, [moduleId, moduleTitle, sectionId, sectionTitle, sectionProgress]);

  return null;
}
