import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useCourseId } from '../../shared/course/current-course';
import { searchQuery } from './queries';

const PAUSE_MS = 200;
/** Two characters, or one in a script where that can be a word. */
const SEARCHABLE = /..|[\p{sc=Han}\p{sc=Hangul}]/u;

/** Searches once the typing pauses. The last results stay until the next ones come. */
export function useSearch(text: string) {
  const typedQuery = SEARCHABLE.test(text.trim()) ? text.trim() : '';
  const [query, setQuery] = useState('');

  useEffect(() => {
    const timer = setTimeout(() => {
      setQuery(typedQuery);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [typedQuery]);

  const { data, error, isPlaceholderData, isPending, refetch } = useQuery({
    ...searchQuery(query, useCourseId()),
    enabled: query !== '',
    placeholderData: keepPreviousData,
  });

  return {
    typedQuery,
    query,
    results: typedQuery && query ? data : undefined,
    error: typedQuery === query && !data ? error : null,
    /** The results on show, if any, are for something typed earlier. */
    isStale: typedQuery !== '' && (typedQuery !== query || isPending || isPlaceholderData),
    retry: refetch,
  };
}

export type SearchState = ReturnType<typeof useSearch>;
