import { Client } from './client';
import { FakeStripe } from './fake-stripe';
import { openLiveStream } from './live-stream';
import { askInParts } from './mentor';

const client = new Client('');

it.each([
  ['a request', async () => void client.get('/api/site')],
  ['a question', () => askInParts(client, 'Hello')],
  ['a live stream', () => openLiveStream(client)],
  ['a webhook', () => new FakeStripe().deliver('', {})],
])('refuses %s without an address', async (_, send) => {
  await expect(send()).rejects.toThrow('the academy has not started');
});
