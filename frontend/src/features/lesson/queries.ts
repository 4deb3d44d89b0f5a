import type { Bookmark } from '@academy/api-types';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { hasCode, hasStatus } from '../../shared/api/errors';
import { MODULES_KEY } from '../../shared/course/queries';
import { SaveQueue } from '../../shared/saving/save-queue';

/** A refusal is data here, so that it replaces the lessons if access ends while they are open. */
export const moduleQuery = (id: string) =>
  queryOptions({
    // Under the list's key, so that refreshing the list refreshes this too.
    queryKey: [...MODULES_KEY, id],
    async queryFn() {
      try {
        return await api.get('/api/modules/{id}', { path: { id } });
      } catch (error) {
        if (hasCode(error, 'access_required')) return 'locked' as const;
        if (hasCode(error, 'earlier_module_required')) return 'waiting' as const;
        if (hasStatus(error, 400, 404)) return 'unknown' as const;
        throw error;
      }
    },
  });

const NO_BOOKMARK: Bookmark = { sectionId: null, video: null };

/** The lesson is worth more than its bookmark, so it waits no longer for that. */
const BOOKMARK_TIMEOUT_MS = 3000;

export const bookmarkQuery = (moduleId: string, queue: SaveQueue) =>
  queryOptions({
    queryKey: ['bookmark', moduleId],
    async queryFn({ client, queryKey }) {
      const timeout = new Promise<null>((resolve) =>
        setTimeout(resolve, BOOKMARK_TIMEOUT_MS, null),
      );
      const saved = await Promise.race([fetchBookmark(moduleId, queue), timeout]);
      return saved ?? withUnsaved(client.getQueryData(queryKey) ?? NO_BOOKMARK, moduleId, queue);
    },
    refetchOnMount: 'always',
    refetchOnReconnect: false,
  });

async function fetchBookmark(moduleId: string, queue: SaveQueue) {
  // The server knows which is later: what this device has yet to send, or another's bookmark.
  await queue.flush();
  return api.get('/api/modules/{id}/bookmark', { path: { id: moduleId } }).catch(() => null);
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
