import { embeddedVideo, isOnDomain, refusedVideo, readStartTime, type SiteReader } from './video';

const ID_IN_PATH = /^\/(?:embed|shorts|live|video|watch|v|e)\/([^/]+)/;

/** The first two have the length of an id, and name the players of playlists and channels. */
const ID = /^(?!videoseries|live_stream)[\w-]{11}(?=$|[?&])/;

export const readYouTube: SiteReader = (url) => {
  if (!isOnDomain(url, 'youtube.com', 'youtube-nocookie.com', 'youtu.be')) return undefined;
  const { pathname, searchParams } = url;

  const inPath = isOnDomain(url, 'youtu.be')
    ? pathname.split('/')[1]
    : ID_IN_PATH.exec(pathname)?.[1];
  const [id] = ID.exec(searchParams.get('v') ?? inPath ?? '') ?? [];
  if (id) {
    const details = { name: 'YouTube video', startAt: readStartTime(url), isTracked: true };
    return embeddedVideo('youtube', `/embed/${id}`, details);
  }

  // Watch later, Liked videos and mixes are lists of one viewer's own, with other ids.
  const list = searchParams.get('list') ?? '';
  if (/^(PL|UU|OL|FL)[\w-]{10,}$/.test(list) && !searchParams.has('v'))
    return embeddedVideo('youtube', `/embed?listType=playlist&list=${list}`, {
      name: 'YouTube playlist',
    });

  return refusedVideo(
    'This YouTube address names no video. Open the video or live stream itself, choose Share, and paste that link',
  );
};
