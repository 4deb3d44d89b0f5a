export type VideoProvider = 'youtube' | 'vimeo' | 'vimeo-event' | 'loom' | 'wistia' | 'drive';

/** The only origins that a lesson may frame. */
export const PLAYER_ORIGINS: Record<VideoProvider, string> = {
  youtube: 'https://www.youtube-nocookie.com',
  vimeo: 'https://player.vimeo.com',
  'vimeo-event': 'https://vimeo.com',
  loom: 'https://www.loom.com',
  wistia: 'https://fast.wistia.net',
  drive: 'https://drive.google.com',
};

export interface EmbeddedVideo {
  kind: 'embed';
  provider: VideoProvider;
  /** What it is, in words for an admin, such as "YouTube playlist". */
  name: string;
  /** The address of the provider's player. */
  src: string;
  /** In seconds. */
  startAt: number;
  /** Whether the player says when the video has been watched to its end. */
  isTracked: boolean;
}

export interface VideoFile {
  kind: 'file';
  src: string;
}

export interface RefusedVideo {
  kind: 'refused';
  /** Says what to paste instead. */
  problem: string;
}

export type Video = EmbeddedVideo | VideoFile | RefusedVideo;

/** Reads one site's addresses. Undefined for those of any other site, and for its plain files. */
export type SiteReader = (url: URL) => Video | undefined;

export const refusedVideo = (problem: string): RefusedVideo => ({ kind: 'refused', problem });

export function embeddedVideo(
  provider: VideoProvider,
  path: string,
  details: Pick<EmbeddedVideo, 'name'> & Partial<Pick<EmbeddedVideo, 'startAt' | 'isTracked'>>,
): EmbeddedVideo {
  const src = PLAYER_ORIGINS[provider] + path;
  return { kind: 'embed', provider, src, startAt: 0, isTracked: false, ...details };
}

export const isOnDomain = ({ hostname }: URL, ...domains: string[]) =>
  domains.some((domain) => hostname === domain || hostname.endsWith(`.${domain}`));

export const hasVideoExtension = ({ pathname }: URL) =>
  /\.(mp4|m4v|webm|mov|mkv|ogv|ogg|m3u8)$/i.test(pathname);

/** In seconds, from `?t=90`, `?start=90`, `#t=1m30s` or `?t=1:30`. */
export function readStartTime({ searchParams, hash }: URL): number {
  const time =
    searchParams.get('t') ??
    searchParams.get('start') ??
    new URLSearchParams(hash.slice(1)).get('t') ??
    '';
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(time) ??
    /^(?:(\d{1,2}):)?(\d{1,2}):(\d\d)$/.exec(time) ??
    [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}
