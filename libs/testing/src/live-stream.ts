import type { LiveNotice } from '@academy/contracts';
import { once } from 'node:events';
import { get, type ClientRequest, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import type { Client } from './client';
import { requireAddress } from './require-address';

const LIVE = '/api/live';

/** Collects the data of a request's server-sent events as they arrive. */
export async function readEvents(request: ClientRequest) {
  const [response] = (await once(request, 'response')) as [IncomingMessage];

  const events: unknown[] = [];
  createInterface(response)
    .on('line', (line) => {
      if (line.startsWith('data: ')) events.push(JSON.parse(line.slice('data: '.length)));
    })
    .on('error', () => undefined);

  return {
    response,
    events,
    ended: new Promise((resolve) => response.once('close', resolve)),
    close: () => request.destroy(),
  };
}

/** Listens to `GET /api/live` as an open page does. */
export async function openLiveStream({ url, cookie }: Pick<Client, 'url' | 'cookie'>) {
  const { events, ...stream } = await readEvents(
    get(requireAddress(url, LIVE) + LIVE, { headers: { cookie }, agent: false }),
  );
  return { ...stream, notices: events as LiveNotice[] };
}
