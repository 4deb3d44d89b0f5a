import { ApiError, hasCode } from './errors';
import type { ApiRequest } from './send-request';

/** The writes that are on their way, or may or may not have happened. */
let unsettled: (ApiRequest & { key: string })[] = [];

/** Not `randomUUID`, which a page that is served over plain HTTP lacks. */
export const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Sends a write under a key. Until the server has said how it went, the same write gets the same
 * key, so a double click or a retry after a lost answer is done once.
 */
export async function withIdempotencyKey<Answer>(
  write: ApiRequest,
  send: (key: string) => Promise<Answer>,
): Promise<Answer> {
  const key = findOrCreateKey(write);

  try {
    const answer = await send(key);
    settle(key);
    return answer;
  } catch (error) {
    if (wasRefused(error)) settle(key);
    throw error;
  }
}

function settle(key: string) {
  unsettled = unsettled.filter((write) => write.key !== key);
}

function findOrCreateKey(write: ApiRequest): string {
  const { method, path, body } = write;
  const same = unsettled.find((w) => w.method === method && w.path === path && w.body === body);
  if (same) return same.key;

  const key = newIdempotencyKey();
  unsettled = [...unsettled.filter((earlier) => !mayUndo(write, earlier)), { ...write, key }];
  return key;
}

/** Once a thing has been changed or deleted, the earlier write is new work if it is sent again. */
const mayUndo = (later: ApiRequest, earlier: ApiRequest) =>
  later.method !== 'POST' &&
  (later.path.startsWith(earlier.path) || earlier.path.startsWith(later.path));

/** A 429 comes before the key is looked at, so it says nothing about an earlier try. */
const wasRefused = (error: unknown) =>
  error instanceof ApiError &&
  error.status < 500 &&
  error.status !== 429 &&
  !hasCode(error, 'already_received');
