import { ApiError, ConnectionError } from '../../shared/api/errors';
import { DOWNLOAD_HEADER, isRefusal } from './copies';

const TIMEOUT_MS = 120_000;

/** Leaves the browser's other connections to the screen that is in use. */
const CONCURRENCY = 3;

/** The server's own answer, whole, for a cache. A refusal is returned, and other errors are thrown. */
export async function fetchFresh(address: string): Promise<Response> {
  const response = await fetch(address, {
    headers: { [DOWNLOAD_HEADER]: '1' },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new ConnectionError(`No answer from ${address}`, { cause });
  });
  if (response.ok || isRefusal(response)) return response;
  throw await toApiError(response);
}

/** The same, for what the download cannot do without. */
export async function fetchRequired(address: string): Promise<Response> {
  const response = await fetchFresh(address);
  if (!response.ok) throw await toApiError(response);
  return response;
}

const toApiError = async (response: Response) =>
  new ApiError(response.status, await response.text());

/** Works through the items a few at a time, and takes no more after a failure. */
export async function forEachItem<Item>(
  items: Item[],
  work: (item: Item) => Promise<unknown>,
  onProgress?: (share: number) => void,
) {
  const waiting = [...items];
  let done = 0;

  async function takeItems() {
    for (let item = waiting.shift(); item !== undefined; item = waiting.shift()) {
      await work(item).catch((error: unknown) => {
        waiting.length = 0;
        throw error;
      });
      done += 1;
      onProgress?.(done / items.length);
    }
  }

  const results = await Promise.allSettled(Array.from({ length: CONCURRENCY }, takeItems));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
