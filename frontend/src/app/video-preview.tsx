import type { ModuleWithLessons } from '@academy/contracts';
import { VideoOff } from 'lucide-react';
import { useState } from 'react';
import { embedFor } from '../features/video/embed';
import { EmbeddedPlayer } from '../features/video/embedded-player';
import { FilePlayer } from '../features/video/file-player';
import type { PlayerProps } from '../features/video/player-messages';
import { Message } from '../shared/ui/message';

const ignore = () => undefined;

/** The learner's players. The link may be half typed, since the module need not be saved. */
export function VideoPreview({ module, url }: { module: ModuleWithLessons; url: string }) {
  const [hasFailed, setFailed] = useState(!URL.canParse(url, location.origin));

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

  const embed = embedFor(url);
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
      {embed ? (
        <EmbeddedPlayer {...embed} {...player} />
      ) : (
        <FilePlayer module={module} url={url} startAt={0} {...player} />
      )}
    </section>
  );
}
