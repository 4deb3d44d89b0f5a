import type { ModuleWithLessons } from '@academy/api-types';
import { readVideo } from '@academy/contracts/video';
import { EmbeddedPlayer } from './embedded-player';
import { FilePlayer } from './file-player';
import type { PlayerProps } from './player-messages';

interface Props extends PlayerProps {
  module: Pick<ModuleWithLessons, 'videoThumbnail' | 'captionsUrl'>;
  url: string;
  /** In seconds. */
  resumeAt: number;
}

/** A module may have an address that the form would refuse. It is tried as a file. */
export function VideoPlayer({ module, url, resumeAt, ...player }: Props) {
  const video = readVideo(url);
  if (video.kind === 'embed')
    return <EmbeddedPlayer video={video} resumeAt={resumeAt} {...player} />;
  const src = video.kind === 'file' ? video.src : url;
  return <FilePlayer module={module} url={src} startAt={resumeAt} {...player} />;
}
