import {
  embeddedVideo,
  hasVideoExtension,
  isOnDomain,
  refusedVideo,
  readStartTime,
  type SiteReader,
} from './video';

const notOneVideo = (site: string) =>
  refusedVideo(
    `This ${site} address names no single video. Open the video, and paste its share link`,
  );

export const readLoom: SiteReader = (url) => {
  if (!['loom.com', 'www.loom.com'].includes(url.hostname)) return undefined;
  // A share link may have the video's title before its id.
  const [, id] = /^\/(?:share|embed)\/(?:[^/]*-)?([\da-z]+)\/?$/i.exec(url.pathname) ?? [];
  if (!id) return notOneVideo('Loom');
  return embeddedVideo('loom', `/embed/${id}`, { name: 'Loom video', startAt: readStartTime(url) });
};

export const readWistia: SiteReader = (url) => {
  const isFile = hasVideoExtension(url) || url.pathname.startsWith('/deliveries/');
  if (!isOnDomain(url, 'wistia.com', 'wistia.net', 'wi.st') || isFile) return undefined;
  const [, id] =
    /^\/(?:medias|embed\/iframe)\/([\da-z]+)(?:\/manage)?\/?$/.exec(url.pathname) ?? [];
  if (id) return embeddedVideo('wistia', `/embed/iframe/${id}`, { name: 'Wistia video' });
  return refusedVideo(
    "This Wistia address names no video. Paste the address of the video's page, which has /medias/ in it",
  );
};

export const readGoogleDrive: SiteReader = ({ hostname, pathname, searchParams }) => {
  const isDrive = hostname === 'drive.google.com';
  const [, inPath] = /\/file\/(?:u\/\d+\/)?d\/([\w-]+)/.exec(pathname) ?? [];
  if (!isDrive && !(hostname === 'docs.google.com' && inPath)) return undefined;
  // This is the address of a download.
  if (pathname.endsWith('/uc')) return undefined;

  const id = inPath ?? (pathname === '/open' ? searchParams.get('id') : null);
  if (!id || !/^[\w-]+$/.test(id)) return notOneVideo('Google Drive');
  const resourcekey = searchParams.get('resourcekey');
  const query = resourcekey ? `?${new URLSearchParams({ resourcekey }).toString()}` : '';
  return embeddedVideo('drive', `/file/d/${id}/preview${query}`, { name: 'Google Drive video' });
};

/** With `raw=1`, a share link leads to the file and not to a page about it. */
export const readDropbox: SiteReader = (url) => {
  if (!['dropbox.com', 'www.dropbox.com'].includes(url.hostname)) return undefined;
  const { pathname, searchParams } = url;
  if (searchParams.get('raw') === '1' || searchParams.get('dl') === '1') return undefined;
  if (/^\/s\/(dl|raw)\//.test(pathname)) return undefined;
  if (!/^\/(s|sh|scl)\//.test(pathname) || !hasVideoExtension(url)) return notOneVideo('Dropbox');

  const file = new URL(url);
  file.searchParams.delete('dl');
  file.searchParams.set('raw', '1');
  return { kind: 'file', src: file.href };
};
