import {
  EVENT_NAMES,
  type JsonSchema,
  PUBLIC_EVENT_TYPES,
  type PublicEventType,
} from '@academy/contracts';
import type { Settings } from '@academy/platform';

export interface AsyncApiDocument {
  asyncapi: string;
  info: object;
  channels: object;
  operations: object;
  components: object;
}

const header = (description: string) => ({ type: 'string', description });

const CHANNELS = {
  feed: {
    title: 'Feed',
    description:
      'A page of `GET /api/v1/events` has these in `events`. A reader that follows `next` sees each once. It needs an API key, as a bearer token.',
    contentType: 'application/json',
  },
  webhook: {
    title: 'Webhook',
    description:
      'Posted to your address one at a time, signed as Standard Webhooks lays down: at least once, and in order for each learner. A webhook can be set to send the same body as `application/cloudevents+json`.',
    contentType: 'application/json',
    headers: {
      type: 'object',
      properties: {
        'webhook-id': header("The event's id."),
        'webhook-timestamp': header('When this try was made, in seconds since 1970.'),
        'webhook-signature': header('One signature, or two while the secret rotates.'),
      },
    },
  },
  kafka: {
    title: 'Kafka',
    description:
      "In an academy that runs on Kafka: at least once, keyed by the learner's id, and in order for each key.",
    contentType: 'application/cloudevents+json',
  },
};

const byType = <T>(make: (type: PublicEventType) => T) =>
  Object.fromEntries(PUBLIC_EVENT_TYPES.map((type) => [type, make(type)]));

/** AsyncAPI 3.0. It is public, so it names no broker. */
export function asyncApi(
  schemas: Record<string, JsonSchema>,
  settings: Settings,
): AsyncApiDocument {
  const addresses = {
    feed: '/api/v1/events',
    webhook: null,
    kafka: `${settings.CLUSTER_NAME}.events`,
  };
  const perChannel = (make: (name: keyof typeof CHANNELS) => object) =>
    Object.fromEntries((['feed', 'webhook', 'kafka'] as const).map((name) => [name, make(name)]));

  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Academy events',
      version: '1',
      description: `What learners do at ${settings.address}, as CloudEvents 1.0 in structured JSON. Ignore types and fields that you do not know. What happens in a course is sent once: as a \`.v1\` type for the main course, and as \`.v2\` for any other. A reader of the feed or a webhook that asks for a \`.v2\` type gets every course's under it.`,
    },
    channels: perChannel((name) => {
      const { title, description, ...transport } = CHANNELS[name];
      const messages = byType((type) => ({
        name: type,
        title: EVENT_NAMES[type],
        summary: schemas[type]?.description,
        ...transport,
        payload: { $ref: `#/components/schemas/${type}` },
      }));
      return { address: addresses[name], title, description, messages };
    }),
    operations: perChannel((name) => ({ action: 'send', channel: { $ref: `#/channels/${name}` } })),
    components: { schemas },
  };
}
