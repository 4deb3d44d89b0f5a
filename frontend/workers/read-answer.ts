import type { User } from '@academy/api-types';
import { readCopies, removeAllCopies, storeAnswer } from '../src/features/offline/copies';
import { finishLogout } from './logout';
import { networkFirst } from './network-first';

const USER_PATH = '/api/auth/user';

/** Answers a read of the API, and keeps the copy of it as fresh as the last answer. */
export async function readAnswer(event: FetchEvent): Promise<Response> {
  const { request } = event;
  await finishLogout();
  const [holder] = await findHolders(request.url);
  const copy = await holder?.match(request.url, { ignoreVary: true });

  const answer = fetch(request).then(async (response) => {
    await checkAccount(request, response);
    if (copy) event.waitUntil(updateCopies(request.url, response.clone()));
    return response;
  });
  if (!copy) return answer;

  event.waitUntil(answer.catch(() => undefined));
  return networkFirst(answer, copy);
}

/** Every page begins by asking who is there, and any other 401 leads to a new page. */
async function checkAccount(request: Request, response: Response) {
  if (new URL(request.url).pathname !== USER_PATH) return;
  if (response.status === 401) await removeAllCopies();
  if (!response.ok) return;

  const { id } = (await response.clone().json()) as User;
  if ((await readCopies()).some(({ userId }) => userId !== id)) await removeAllCopies();
}

async function findHolders(address: string): Promise<Cache[]> {
  const holders = [];
  for (const { cache } of await readCopies()) {
    if (await cache.match(address, { ignoreVary: true })) holders.push(cache);
  }
  return holders;
}

/** Changes only what was downloaded. */
export async function updateCopies(address: string, response: Response): Promise<void> {
  if (response.status === 401) return removeAllCopies();
  for (const cache of await findHolders(address)) {
    await storeAnswer(cache, address, response.clone());
  }
}
