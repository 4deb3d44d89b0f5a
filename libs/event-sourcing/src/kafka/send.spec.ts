import { sampleEvent } from '@academy/testing';
import { sendEvents } from './send';

const buildEvent = (characters) =>
  sampleEvent('academy.shop.sold.v1', 'ana', { text: '留'.repeat(characters) });

/** A host that hangs up on a request of more than 1 MB, and gives no reason. */
function hangingUp() {
  const stored = [];
  async function send({ messages }) {
    const values = messages.map(({ value }) => value);
    if (Buffer.byteLength(values.join('')) > 1_040_000) throw new Error('Closed connection');
    stored.push(...values.map((value) => JSON.parse(value)));
  }
  return { stored, send };
}

it('measures a request in bytes, and refers to an event that the host hangs up on', async () => {
  const producer = hangingUp();
  const events = [120_000, 120_000, 120_000, 400_000, 1].map(buildEvent);
  await sendEvents(producer, 'sales', events, { mayRefer: true });

  const { id } = events[3];
  const reference = { ...events[3], data: undefined, dataref: `/academy/shop/events/${id}` };
  expect(producer.stored).toEqual(events.with(3, reference));
});

it('sends no reference to readers who could not follow it', async () => {
  await expect(sendEvents(hangingUp(), 'events', [buildEvent(400_000)])).rejects.toThrow('Closed');
});
