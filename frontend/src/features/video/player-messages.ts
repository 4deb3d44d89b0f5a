import type { Provider } from './embed';

export type Playback = 'playing' | 'paused' | 'ended';

/** What to post to a player so that it reports its playback. This spares loading its script. */
export const SUBSCRIPTIONS: Record<Provider, (string | object)[]> = {
  // YouTube takes JSON text. Vimeo takes objects, as its own library sends them.
  youtube: [
    { event: 'listening', id: 1, channel: 'widget' },
    {
      event: 'command',
      func: 'addEventListener',
      args: ['onStateChange'],
      id: 1,
      channel: 'widget',
    },
  ].map((message) => JSON.stringify(message)),
  vimeo: ['play', 'pause', 'ended'].map((value) => ({ method: 'addEventListener', value })),
};

const YOUTUBE_STATES = new Map<unknown, Playback>([
  [0, 'ended'],
  [1, 'playing'],
  [2, 'paused'],
]);

const VIMEO_EVENTS = new Map<unknown, Playback>([
  ['play', 'playing'],
  ['pause', 'paused'],
  ['ended', 'ended'],
  ['finish', 'ended'],
]);

/** What a player's message says about playback, if anything. It may be JSON text or an object. */
export function playbackIn(provider: Provider, data: unknown): Playback | undefined {
  const { event, info } = fieldsOf(typeof data === 'string' ? parse(data) : data);
  if (provider === 'vimeo') return VIMEO_EVENTS.get(event);
  if (event === 'onStateChange') return YOUTUBE_STATES.get(info);
  return event === 'infoDelivery' ? YOUTUBE_STATES.get(fieldsOf(info).playerState) : undefined;
}

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' ? { ...value } : {};

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
