import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { listen } from '../../shared/lib/listen';
import { PLAYER_ORIGINS, type Embed } from './embed';
import { playbackIn, SUBSCRIPTIONS, type Playback } from './player-messages';

const ASK_EVERY_MS = 500;

interface Props extends Embed {
  title: string;
  onPlayback: (playback: Playback) => void;
}

export function EmbeddedPlayer({ provider, src, title, onPlayback }: Props) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [loaded, setLoaded] = useState(false);
  const [answered, setAnswered] = useState(false);
  const report = useEffectEvent(onPlayback);
  const origin = PLAYER_ORIGINS[provider];

  useEffect(
    () =>
      listen(window, ['message'], (event) => {
        const message = event as MessageEvent<unknown>;
        if (message.origin !== origin || message.source !== frame.current?.contentWindow) return;
        setAnswered(true);
        const playback = playbackIn(provider, message.data);
        if (playback) report(playback);
      }),
    [origin, provider],
  );

  // A player starts to listen a while after it loads: ask until it answers, then once more.
  useEffect(() => {
    function subscribe() {
      for (const message of SUBSCRIPTIONS[provider]) {
        frame.current?.contentWindow?.postMessage(message, origin);
      }
    }

    if (!loaded) return undefined;
    subscribe();
    const timer = answered ? undefined : setInterval(subscribe, ASK_EVERY_MS);
    return () => {
      clearInterval(timer);
    };
  }, [loaded, answered, origin, provider]);

  return (
    <iframe
      ref={frame}
      src={src}
      title={title}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      // YouTube refuses to play for a page that sends no referrer.
      referrerPolicy="strict-origin-when-cross-origin"
      className="aspect-video w-full bg-night"
      onLoad={() => {
        setLoaded(true);
      }}
    />
  );
}
