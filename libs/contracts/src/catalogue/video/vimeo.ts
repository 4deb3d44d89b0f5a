import {
  embeddedVideo,
  hasVideoExtension,
  isOnDomain,
  refusedVideo,
  readStartTime,
  type SiteReader,
} from './video';

const VIDEO =
  /^(?:\/channels\/[^/]+|\/ondemand\/[^/]+|(?:\/.+)?\/videos?)?\/(\d+)(?:\/([\da-f]+))?(?:\/[g-z][a-z]+)?\/?$/;
const EVENT = /^\/event\/(\d+)(?:\/embed)?(?:\/([\da-f]+))?(?:\/interaction)?\/?$/;
const FILE = /^\/(external|progressive_redirect|play)\//;

export const readVimeo: SiteReader = (url) => {
  const { pathname, searchParams } = url;
  if (!isOnDomain(url, 'vimeo.com') || FILE.test(pathname) || hasVideoExtension(url))
    return undefined;

  // An unlisted video or event plays only with the key from its link.
  const [, event, eventKey] = EVENT.exec(pathname) ?? [];
  if (event) {
    const path = `/event/${event}/embed${eventKey ? `/${eventKey}` : ''}`;
    return embeddedVideo('vimeo-event', path, { name: 'Vimeo event' });
  }

  const inShowcase = /^\d+$/.exec(searchParams.get('video') ?? '')?.[0];
  const [, id = inShowcase, keyInPath] = VIDEO.exec(pathname) ?? [];
  if (!id) {
    return refusedVideo(
      'This Vimeo address names no single video. Open the video itself, choose Share, and paste that link',
    );
  }
  const key = searchParams.get('h') ?? keyInPath;
  const query = new URLSearchParams({ dnt: '1', ...(key && { h: key }) });
  const details = { name: 'Vimeo video', startAt: readStartTime(url), isTracked: true };
  return embeddedVideo('vimeo', `/video/${id}?${query.toString()}`, details);
};
