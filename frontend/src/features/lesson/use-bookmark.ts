import type { Bookmark, ModuleWithLessons } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useSaveQueue } from '../../shared/saving/saving-provider';
import { bookmarkQuery } from './queries';

/** Where the learner stopped, on any device, as of the page's opening. Undefined until it is known. */
export function useBookmark(moduleId: string): Bookmark | undefined {
  const queue = useSaveQueue();
  const { data, isFetchedAfterMount } = useQuery(bookmarkQuery(moduleId, queue));
  return isFetchedAfterMount ? data : undefined;
}

/** Moves the bookmark to each section that the learner turns to. */
export function useSectionBookmark({ id: moduleId, content }: ModuleWithLessons) {
  const queue = useSaveQueue();
  const [params] = useSearchParams();
  const sectionId = content.sections.find(({ id }) => id === params.get('section'))?.id;

  useEffect(() => {
    if (sectionId) queue.add({ kind: 'section-bookmark', moduleId, sectionId, at: Date.now() });
  }, [queue, moduleId, sectionId]);
}
