import type { ModuleWithLessons } from '@academy/api-types';
import { findVideoAddress } from '@academy/contracts/video';
import { VideoOff } from 'lucide-react';
import { useState } from 'react';
import type { PlayerProps } from '../features/video/player-messages';
import { VideoPlayer } from '../features/video/video-player';
import { Message } from '../shared/ui/message';

const ignore = () => undefined;

/** The learner's players. The link may be half typed, since the module need not be saved. */
export function VideoPreview({ module, url }: { module: ModuleWithLessons; url: string }) {
  const [hasFailed, setFailed] = useState(findVideoAddress(url) === undefined);

  if (hasFailed) {
    return (
      <div role="alert" className="card">
        <Message
          icon={VideoOff}
          tone="warning"
          title="The video could not be loaded"
          text="Check the Video URL."
        />
      </div>
    );
  }

  const player: PlayerProps = {
    title: `Video: ${module.title}`,
    onPlayback: (playback) => {
      if (playback === 'failed') setFailed(true);
    },
    onPosition: ignore,
    onWaiting: ignore,
  };

  return (
    <section aria-label="Module video" className="card overflow-hidden">
      <VideoPlayer module={module} url={url} resumeAt={0} {...player} />
    </section>
  );
}
