import type { ExerciseWork } from '@academy/api-types';
import { readCopies } from '../src/features/offline/copies';
import { updateCopies } from './read-answer';

const WORK = /^(\/api\/modules\/[^/]+\/sections\/[^/]+\/work)(\/attachment)?$/;
const NEW_NOTE = /^\/api\/modules\/([^/]+)\/sections\/[^/]+\/notes$/;
const NOTE = /^\/api\/notes\/([^/]+)$/;
const PROFILE = /^\/api\/business-profile$/;

/** The app does not read again after these writes, so the copy would fall behind the screen. */
export const isFollowedWrite = (path: string) =>
  [WORK, NEW_NOTE, NOTE, PROFILE].some((pattern) => pattern.test(path));

export async function write(event: FetchEvent): Promise<Response> {
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(follow(new URL(event.request.url).pathname, response.clone()));
  return response;
}

async function follow(path: string, response: Response) {
  const [, workPath] = WORK.exec(path) ?? [];
  const [, moduleId] = NEW_NOTE.exec(path) ?? [];
  const [, noteId] = NOTE.exec(path) ?? [];

  if (workPath) {
    const { status } = (await response.clone().json()) as ExerciseWork;
    await updateCopies(workPath, response);
    // A draft is saved as it is typed, which is too often to gather the playbook.
    if (status !== 'draft') await readAgain('/api/playbook', () => true);
  } else if (moduleId) {
    await readAgain('/api/notes', ({ searchParams }) =>
      [moduleId, null].includes(searchParams.get('moduleId')),
    );
  } else if (noteId) {
    await readAgain('/api/notes', (_, text) => text.includes(noteId));
  } else {
    await updateCopies(path, response);
  }
}

/** Refreshes the stored answers of a path, whatever their query. */
async function readAgain(path: string, isAffected: (url: URL, text: string) => boolean) {
  for (const { cache } of await readCopies()) {
    for (const { url } of await cache.keys(path, { ignoreSearch: true, ignoreVary: true })) {
      const text = await (await cache.match(url, { ignoreVary: true }))?.text();
      if (isAffected(new URL(url), text ?? '')) await updateCopies(url, await fetch(url));
    }
  }
}
