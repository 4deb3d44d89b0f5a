import type { LiveNotice } from '@academy/contracts';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import type { Client } from './client';

/** Listens to `GET /api/live` as an open page does. */
export async function openLiveStream({ url, cookie }: Pick<Client, 'url' | 'cookie'>) {
  const request = get(`${url}/api/live`, { headers: { cookie }, agent: false });
  const [response] = (await once(request, 'response')) as [IncomingMessage];

  const notices: LiveNotice[] = [];
  createInterface(response)
    .on('line', (line) => {
      if (line.startsWith('data: ')) notices.push(JSON.parse(line.slice(6)) as LiveNotice);
    })
    .on('error', () => undefined);

  return {
    response,
    notices,
    ended: new Promise((resolve) => response.once('close', resolve)),
    close: () => request.destroy(),
  };
}
