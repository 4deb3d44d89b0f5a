import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { searchQuery } from './queries';

const PAUSE_MS = 200;
/** Two characters, or one in a script where that can be a word. */
const ENOUGH = /..|[\p{sc=Han}\p{sc=Hangul}]/u;

/** Searches once the typing pauses. The last results stay until the next ones come. */
export function useSearch(text: string) {
  const wanted = ENOUGH.test(text.trim()) ? text.trim() : '';
  const [asked, setAsked] = useState('');

  useEffect(() => {
    const timer = setTimeout(() => {
      setAsked(wanted);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [wanted]);

  const { data, error, isPlaceholderData, isPending, refetch } = useQuery({
    ...searchQuery(asked),
    enabled: asked !== '',
    placeholderData: keepPreviousData,
  });

  return {
    wanted,
    asked,
    results: wanted && asked ? data : undefined,
    error: wanted === asked && !data ? error : null,
    /** The results on show, if any, are for something typed earlier. */
    isBehind: wanted !== '' && (wanted !== asked || isPending || isPlaceholderData),
    retry: refetch,
  };
}

export type SearchState = ReturnType<typeof useSearch>;
