import { PLAYER_ORIGINS, type EmbeddedVideo } from '@academy/contracts/video';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { listen } from '../../shared/lib/listen';
import { playerAddress } from './player-address';
import { readPlayback, readPosition, SUBSCRIPTIONS, type PlayerProps } from './player-messages';

const ASK_EVERY_MS = 500;

interface Props extends PlayerProps {
  video: EmbeddedVideo;
  /** In seconds. */
  resumeAt: number;
}

export function EmbeddedPlayer({
  video,
  resumeAt,
  title,
  onPlayback,
  onPosition,
  onWaiting,
}: Props) {
  const provider =
    video.provider === 'youtube' || video.provider === 'vimeo' ? video.provider : null;
  const frame = useRef<HTMLIFrameElement>(null);
  const [loaded, setLoaded] = useState(false);
  const [answered, setAnswered] = useState(false);
  const isUnderWay = useRef(false);
  const origin = PLAYER_ORIGINS[video.provider];

  const report = useEffectEvent((data: unknown) => {
    if (!provider) return;
    const playback = readPlayback(provider, data);
    const position = readPosition(provider, data);
    onWaiting(false);
    // In a playlist, an end or a position is only that of one of its videos.
    if (!video.isTracked) {
      if (playback) onPlayback(playback === 'playing' ? 'playing' : 'paused');
      return;
    }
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
    if (!loaded || !provider) return undefined;
    const messages = SUBSCRIPTIONS[provider];

    function subscribe() {
      for (const message of messages) {
        frame.current?.contentWindow?.postMessage(message, origin);
      }
    }

    subscribe();
    const timer = answered ? undefined : setInterval(subscribe, ASK_EVERY_MS);
    return () => {
      clearInterval(timer);
    };
  }, [loaded, answered, origin, provider]);

  return (
    <iframe
      ref={frame}
      src={playerAddress(video, resumeAt)}
      title={title}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      // YouTube refuses to play for a page that sends no referrer.
      referrerPolicy="strict-origin-when-cross-origin"
      className="aspect-video w-full bg-night"
      onLoad={() => {
        setLoaded(true);
        // The other players never speak, so this is all that they can be waited for.
        if (!provider) onWaiting(false);
      }}
    />
  );
}
