import type { Bookmark, ModuleWithLessons } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../shared/api/client';
import { bookmarkPath } from '../../shared/course/bookmark';
import type { SaveQueue } from '../../shared/saving/save-queue';
import { useSaveQueue } from '../../shared/saving/saving-provider';

const NO_BOOKMARK: Bookmark = { sectionId: null, video: null };

/** The lesson is worth more than its bookmark, so it waits no longer for that. */
const PATIENCE_MS = 3000;

/** Where the learner stopped, on any device, as of the page's opening. Undefined until it is known. */
export function useBookmark(moduleId: string): Bookmark | undefined {
  const queue = useSaveQueue();
  const { data, isFetchedAfterMount } = useQuery({
    queryKey: ['bookmark', moduleId],
    queryFn: async ({ client, queryKey }) => {
      const timeout = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
      const saved = await Promise.race([readSaved(moduleId, queue), timeout]);
      return saved ?? withUnsaved(client.getQueryData(queryKey) ?? NO_BOOKMARK, moduleId, queue);
    },
    refetchOnMount: 'always',
    refetchOnReconnect: false,
  });
  return isFetchedAfterMount ? data : undefined;
}

async function readSaved(moduleId: string, queue: SaveQueue): Promise<Bookmark | null> {
  // The server knows which is later: what this device has yet to send, or another's place.
  await queue.flush();
  return api.get<Bookmark>(bookmarkPath(moduleId)).catch(() => null);
}

function withUnsaved(known: Bookmark, moduleId: string, queue: SaveQueue): Bookmark {
  const bookmark = { ...known };
  for (const { change } of queue.store.entries()) {
    if (!('moduleId' in change) || change.moduleId !== moduleId) continue;
    if (change.kind === 'section-bookmark') bookmark.sectionId = change.sectionId;
    if (change.kind === 'video-bookmark') bookmark.video = change.video;
  }
  return bookmark;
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
