/** The players that report their playback. */
export type Provider = 'youtube' | 'vimeo';

export type Playback = 'playing' | 'paused' | 'ended' | 'failed';

export interface PlayerProps {
  title: string;
  onPlayback: (playback: Playback) => void;
  /** In seconds. */
  onPosition: (seconds: number) => void;
  /** A player starts out waiting. */
  onWaiting: (waiting: boolean) => void;
}

/** What to post to a player so that it reports its playback. This spares loading its script. */
export const SUBSCRIPTIONS: Record<Provider, (string | object)[]> = {
  // YouTube takes JSON text. Vimeo takes objects, as its own library sends them.
  youtube: [
    { event: 'listening', id: 1, channel: 'widget' },
    ...['onStateChange', 'onError'].map((name) => ({
      event: 'command',
      func: 'addEventListener',
      args: [name],
      id: 1,
      channel: 'widget',
    })),
  ].map((message) => JSON.stringify(message)),
  vimeo: ['play', 'pause', 'ended', 'timeupdate', 'error'].map((value) => ({
    method: 'addEventListener',
    value,
  })),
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
export function readPlayback(provider: Provider, data: unknown): Playback | undefined {
  const { event, info, data: detail } = readMessage(data);
  if (provider === 'vimeo') {
    // An error about another method is the refusal of one command, and the video still plays.
    const { method = 'ready' } = toRecord(detail);
    return event === 'error' && method === 'ready' ? 'failed' : VIMEO_EVENTS.get(event);
  }
  if (event === 'onError') return 'failed';
  if (event === 'onStateChange') return YOUTUBE_STATES.get(info);
  return event === 'infoDelivery' ? YOUTUBE_STATES.get(toRecord(info).playerState) : undefined;
}

/** The position in seconds that a player's message gives, if any. */
export function readPosition(provider: Provider, data: unknown): number | undefined {
  const { info, data: detail } = readMessage(data);
  const seconds = provider === 'vimeo' ? toRecord(detail).seconds : toRecord(info).currentTime;
  return typeof seconds === 'number' && seconds >= 0 ? seconds : undefined;
}

const readMessage = (data: unknown) => toRecord(typeof data === 'string' ? parse(data) : data);

const toRecord = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' ? { ...value } : {};

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
