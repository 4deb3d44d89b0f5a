import type { RecordedEvent } from '@academy/contracts';
import type { Producer } from 'kafkajs';
import { inRequests, messageBytes, type Keyed, type Message } from './messages';
import { asReference } from './references';

/** Some hosts hang up on a larger request, where Kafka itself would say that it is too large. */
const SAFE_BYTES = 1_000_000;

/**
 * One request after another, each acknowledged by every replica that is in sync. A request that is
 * too large for the broker is sent in halves. With `mayRefer`, so large an event goes as a reference.
 */
export async function sendEvents(
  producer: Pick<Producer, 'send'>,
  topic: string,
  events: Keyed[],
  { mayRefer = false } = {},
): Promise<void> {
  const request = (messages: Message[]) =>
    producer.send({ topic, messages, acks: -1, timeout: 10_000 });

  async function sendOrShrink(messages: Message[]): Promise<void> {
    try {
      await request(messages);
    } catch (error) {
      const [first, second] = messages;
      if (!first || !(isTooLarge(error) || messageBytes(first) > SAFE_BYTES)) throw error;

      if (second) {
        const half = Math.ceil(messages.length / 2);
        await sendOrShrink(messages.slice(0, half));
        await sendOrShrink(messages.slice(half));
      } else if (mayRefer) {
        const value = JSON.stringify(asReference(JSON.parse(first.value) as RecordedEvent));
        await request([{ ...first, value }]);
      } else throw error;
    }
  }

  for (const messages of inRequests(events)) await sendOrShrink(messages);
}

const isTooLarge = (error: unknown) =>
  ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE'].includes((error as { type?: string }).type ?? '');
