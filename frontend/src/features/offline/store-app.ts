import { ConnectionError } from '../../shared/api/errors';
import { prune, SHELL } from './copies';
import { fetchRequired, forEachItem } from './fetch-fresh';

/** The build writes it, with the entry script first. */
const FILE_LIST = '/app-files.json';

/** The page is stored after its files and before the old ones go, so the copy always starts. */
export async function storeApp(cache: Cache, onProgress?: (share: number) => void) {
  const shell = await fetchRequired(SHELL);
  const files = (await (await fetchRequired(FILE_LIST)).json()) as [string, ...string[]];
  if (!(await shell.clone().text()).includes(files[0])) {
    throw new ConnectionError('The page and its files are of different releases');
  }

  const addresses = [...files, '/favicon.svg'];
  const stored = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  await forEachItem(
    addresses.filter((address) => !stored.has(address)),
    async (address) => cache.put(address, await fetchRequired(address)),
    onProgress,
  );
  await cache.put(SHELL, shell);
  await prune(cache, [SHELL, ...addresses]);
}
