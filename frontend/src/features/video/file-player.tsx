import type { ModuleWithLessons } from '@academy/api-types';
import { useState } from 'react';
import { isLocalPath } from '../../shared/lib/paths';
import type { PlayerProps } from './player-messages';

interface Props extends PlayerProps {
  module: Pick<ModuleWithLessons, 'videoThumbnail' | 'captionsUrl'>;
  url: string;
  /** In seconds. */
  startAt: number;
}

export function FilePlayer({
  module,
  url,
  startAt,
  title,
  onPlayback,
  onPosition,
  onWaiting,
}: Props) {
  const { videoThumbnail, captionsUrl } = module;
  // Captions on another host load only with CORS, which then applies to the video too. If the
  // video's host refuses that, it is better played without them than not at all.
  const [corsRefused, setCorsRefused] = useState(false);
  const usesCors = !corsRefused && captionsUrl !== null && !isLocalPath(captionsUrl);

  return (
    <video
      key={String(usesCors)}
      crossOrigin={usesCors ? 'anonymous' : undefined}
      src={url}
      poster={videoThumbnail ?? undefined}
      aria-label={title}
      controls
      playsInline
      preload="metadata"
      className="aspect-video w-full bg-night"
      onLoadedMetadata={({ currentTarget: video }) => {
        onWaiting(false);
        if (startAt > 0 && startAt < video.duration) video.currentTime = startAt;
      }}
      onTimeUpdate={({ currentTarget: video }) => {
        onPosition(video.currentTime);
      }}
      onWaiting={() => {
        onWaiting(true);
      }}
      onCanPlay={() => {
        onWaiting(false);
      }}
      onPlaying={() => {
        onWaiting(false);
        onPlayback('playing');
      }}
      onPause={() => {
        onPlayback('paused');
      }}
      onEnded={() => {
        onPlayback('ended');
      }}
      onError={() => {
        if (usesCors) setCorsRefused(true);
        else onPlayback('failed');
      }}
    >
      {captionsUrl && (
        <track
          key={captionsUrl}
          kind="captions"
          src={captionsUrl}
          srcLang="en"
          label="English"
          default
        />
      )}
    </video>
  );
}
