import type { Note, SearchResults } from '@academy/api-types';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { inCourse } from '../../shared/course/current-course';
import { SEARCH_KEY } from './search-key';

/** More would push the lessons out of sight. */
const MAX_NOTES = 3;

export interface Results extends SearchResults {
  /** The newest of those that match. */
  notes: Note[];
  noteCount: number;
}

/** One query for both, so that no result arrives late and moves the others. */
export const searchQuery = (q: string, courseId: string) =>
  queryOptions({
    queryKey: [...SEARCH_KEY, courseId, q],
    async queryFn(): Promise<Results> {
      const [found, notes] = await Promise.all([
        api.get('/api/search', { query: { q, ...inCourse(courseId) } }),
        // Another service keeps the notes, and lessons can be found while it is down.
        api.get('/api/notes', { query: { search: q, ...inCourse(courseId) } }).catch(() => []),
      ]);
      return { ...found, notes: notes.slice(-MAX_NOTES).reverse(), noteCount: notes.length };
    },
  });
