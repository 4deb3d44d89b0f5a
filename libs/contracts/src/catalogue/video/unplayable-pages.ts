import { hasVideoExtension, isOnDomain, refusedVideo, type SiteReader } from './video';

export const WHAT_TO_PASTE =
  'Paste a link from YouTube, Vimeo, Loom, Wistia, Google Drive or Dropbox, or the address of an MP4 or WebM file';

/** Sites whose share links are pages, with a player that a lesson does not show. */
const SITES = `1drv.ms aparat.com app.box.com b23.tv bilibili.com canva.com clipchamp.com dai.ly
  dailymotion.com descript.com docs.google.com facebook.com fb.watch heygen.com icloud.com
  instagram.com linkedin.com mega.nz microsoftstream.com onedrive.live.com panopto.com panopto.eu
  photos.app.goo.gl photos.google.com player.mux.com players.brightcove.net rumble.com rutube.ru
  screencast.com screenpal.com sharepoint.com sproutvideo.com streamable.com synthesia.io ted.com
  tella.tv tiktok.com twitch.tv twitter.com veed.io videodelivery.net vidyard.com vimeopro.com vk.com
  we.tl wetransfer.com x.com youku.com zoom.us iframe.mediadelivery.net player.mediadelivery.net
  cloudflarestream.com notion.so notion.site teams.microsoft.com webex.com www.udemy.com
  www.coursera.org open.spotify.com soundcloud.com`.split(/\s+/);

const NOT_VIDEO = /\.(html?|pdf|docx?|pptx?|zip|png|jpe?g|gif|webp|svg|avi|wmv|flv|swf|mpe?g)$/i;

/** Their pages have addresses that end like a file's. */
function isPageAboutFile(url: URL): boolean {
  const { hostname, pathname, searchParams } = url;
  if (hostname === 'github.com') return pathname.includes('/blob/') && !searchParams.has('raw');
  if (hostname === 'archive.org') return /^\/(details|embed)\//.test(pathname);
  if (isOnDomain(url, 'sharepoint.com')) return pathname.startsWith('/:');
  return isOnDomain(url, 'wikimedia.org', 'wikipedia.org') && pathname.startsWith('/wiki/');
}

/** These sites serve files too: as downloads, or from the media hosts of LinkedIn and TikTok. */
const isDownload = ({ hostname, pathname, searchParams }: URL) =>
  searchParams.get('download') === '1' ||
  /\/(download(\.aspx)?|uc|shared\/static)(\/|$)/.test(pathname) ||
  /^(dms|v\d+[\w-]*)\./.test(hostname);

/** Refuses what is known to be no video file. Any other address may be one, extension or not. */
export const refuseKnownPage: SiteReader = (url) => {
  if (isDownload(url)) return undefined;
  const isHomePage = url.pathname === '/' && url.search === '';
  if (isHomePage || isPageAboutFile(url) || (isOnDomain(url, ...SITES) && !hasVideoExtension(url)))
    return refusedVideo(
      `This is a page on ${url.hostname}, which a lesson cannot play. ${WHAT_TO_PASTE}`,
    );

  const [extension] = NOT_VIDEO.exec(url.pathname) ?? [];
  return extension
    ? refusedVideo(`Browsers do not play ${extension} files. ${WHAT_TO_PASTE}`)
    : undefined;
};
