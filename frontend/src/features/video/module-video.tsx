import type { ModuleWithLessons } from '@academy/api-types';
import { readVideo } from '@academy/contracts/video';
import { ExternalLink, RotateCw, VideoOff, WifiOff } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { StepAction } from '../../shared/course/step-action';
import { useModuleWork } from '../../shared/course/use-module-work';
import { isLocalPath } from '../../shared/lib/paths';
import { useIsOnline } from '../../shared/lib/use-is-online';
import { useSaveQueue } from '../../shared/saving/saving-provider';
import { Button, buttonClass } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import type { Playback } from './player-messages';
import { useVideoBookmark } from './use-video-bookmark';
import { VideoPlayer } from './video-player';

/** A video that keeps a learner waiting for longer may never play, and may never say so. */
const STALL_TIMEOUT_MS = 10_000;

interface Props {
  module: ModuleWithLessons;
  url: string;
  /** In seconds. */
  startAt?: number;
  onPlaying: (playing: boolean) => void;
  onUnplayable?: (unplayable: boolean) => void;
}

/** A video is not downloaded. One that is on show stays when the connection drops, and may play on. */
export function ModuleVideo(props: Props) {
  const isOnline = useIsOnline();
  const [hasBeenOnline, setBeenOnline] = useState(isOnline);
  if (isOnline && !hasBeenOnline) setBeenOnline(true);
  if (hasBeenOnline) return <OnlineVideo {...props} />;

  return (
    <section aria-label="Module video" className="card">
      <Message
        icon={WifiOff}
        title="The video needs a connection"
        text="It will be here when you are back online."
      />
    </section>
  );
}

function OnlineVideo({ module, url, startAt = 0, onPlaying, onUnplayable }: Props) {
  const queue = useSaveQueue();
  const state = useModuleWork(module.id).video;
  const bookmark = useVideoBookmark(module.id, url);
  const position = useRef(startAt);
  const [resumeAt, setResumeAt] = useState(startAt);
  const [failed, setFailed] = useState(false);
  const [isWaiting, setWaiting] = useState(true);
  const isStuck = useHasLasted(isWaiting, STALL_TIMEOUT_MS);
  const isUnplayable = failed || isStuck;
  const isEmbed = readVideo(url).kind === 'embed';
  const title = `Video: ${module.title}`;

  useEffect(
    () => () => {
      onPlaying(false);
    },
    [onPlaying],
  );

  useEffect(() => {
    onUnplayable?.(isUnplayable);
    return () => onUnplayable?.(false);
  }, [onUnplayable, isUnplayable]);

  function markWatched() {
    if (state === 'todo') queue.add({ kind: 'video', moduleId: module.id });
  }

  function follow(playback: Playback) {
    onPlaying(playback === 'playing');
    if (playback === 'failed') setFailed(true);
    if (playback === 'ended') {
      markWatched();
      bookmark.setPosition(0);
    }
    if (playback !== 'playing') bookmark.save();
  }

  const player = {
    title,
    onPlayback: follow,
    onWaiting: setWaiting,
    onPosition: (seconds: number) => {
      // A player also reports the place that it was told to start from.
      if (Math.floor(seconds) === Math.floor(position.current)) return;
      position.current = seconds;
      bookmark.setPosition(seconds);
    },
  };

  return (
    <section aria-label="Module video" className="card overflow-hidden">
      {!failed && <VideoPlayer module={module} url={url} resumeAt={resumeAt} {...player} />}
      {failed && (
        <LoadFailure
          url={url}
          onRetry={() => {
            setResumeAt(position.current);
            setFailed(false);
          }}
        />
      )}
      <div className="flex min-h-16 flex-wrap items-center justify-between gap-x-4 px-5 py-2">
        <h2>Module video</h2>
        {state === 'todo' && !isEmbed && !isUnplayable ? (
          <p className="text-sm text-muted">Watch to the end to complete it.</p>
        ) : (
          <StepAction
            state={state}
            label="Mark as watched"
            doneLabel="Watched"
            variant="secondary"
            onDone={markWatched}
          />
        )}
      </div>
    </section>
  );
}

function useHasLasted(condition: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);

  useEffect(() => {
    if (!condition) return undefined;
    const timer = setTimeout(setLasted, milliseconds, true);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, milliseconds]);

  return hasLasted;
}

function LoadFailure({ url, onRetry }: { url: string; onRetry: () => void }) {
  return (
    <div role="alert" className="border-b">
      <Message
        icon={VideoOff}
        tone="warning"
        title="The video could not be loaded"
        text="Try again, or mark it as watched and carry on with the lessons."
      >
        <Button variant="secondary" onClick={onRetry}>
          <RotateCw /> Try again
        </Button>
        {!isLocalPath(url) && (
          <a
            href={url}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ variant: 'secondary' })}
          >
            <ExternalLink /> Open it on its own site
          </a>
        )}
      </Message>
    </div>
  );
}
