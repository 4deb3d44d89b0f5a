import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { listen } from '../../shared/lib/listen';
import { PLAYER_ORIGINS, type Embed } from './embed';
import { playbackIn, positionIn, SUBSCRIPTIONS, type PlayerProps } from './player-messages';

const ASK_EVERY_MS = 500;

export function EmbeddedPlayer(props: Embed & PlayerProps) {
  const { provider, src, title, onPlayback, onPosition, onWaiting } = props;
  const frame = useRef<HTMLIFrameElement>(null);
  const [loaded, setLoaded] = useState(false);
  const [answered, setAnswered] = useState(false);
  const isUnderWay = useRef(false);
  const origin = PLAYER_ORIGINS[provider];

  const report = useEffectEvent((data: unknown) => {
    const [playback, position] = [playbackIn(provider, data), positionIn(provider, data)];
    onWaiting(false);
    // Before it starts and after it ends, a player's position is not the learner's.
    if (playback === 'playing') isUnderWay.current = true;
    if (playback === 'ended') isUnderWay.current = false;
    if (position !== undefined && isUnderWay.current) onPosition(position);
    if (playback) onPlayback(playback);
  });

  useEffect(
    () =>
      listen(window, ['message'], (event) => {
        const message = event as MessageEvent<unknown>;
        if (message.origin !== origin || message.source !== frame.current?.contentWindow) return;
        setAnswered(true);
        report(message.data);
      }),
    [origin],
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
