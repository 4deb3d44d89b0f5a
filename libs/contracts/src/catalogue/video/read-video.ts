import { readDropbox, readGoogleDrive, readLoom, readWistia } from './share-links';
import { refuseKnownPage, WHAT_TO_PASTE } from './unplayable-pages';
import { hasVideoExtension, isOnDomain, refusedVideo, type Video } from './video';
import { readVimeo } from './vimeo';
import { readYouTube } from './youtube';

const MAX_ADDRESS_LENGTH = 2000;
export const MAX_EMBED_CODE_LENGTH = 10_000;
const READERS = [
  readYouTube,
  readVimeo,
  readLoom,
  readWistia,
  readGoogleDrive,
  readDropbox,
  refuseKnownPage,
];

const isLocal = (address: string) => /^\/(?!\/)/.test(address);

function withScheme(address: string): string {
  if (/^\/\/[^/]/.test(address)) return `https:${address}`;
  return /^([a-z\d-]+\.)+[a-z]{2,}(:\d+)?\//i.test(address) ? `https://${address}` : address;
}

const isAddress = (address: string) =>
  address.length <= MAX_ADDRESS_LENGTH &&
  !/[\s\\\p{Cc}]/u.test(address) &&
  (isLocal(address) || (/^https?:\/\//i.test(address) && URL.canParse(address)));

/** Outlook and Google wrap the links in a mail or a document in an address of their own. */
function findRedirectTarget(url: URL): string | null {
  const { pathname, searchParams } = url;
  if (isOnDomain(url, 'safelinks.protection.outlook.com')) return searchParams.get('url');
  if (!isOnDomain(url, 'google.com') || pathname !== '/url') return null;
  return searchParams.get('q') ?? searchParams.get('url');
}

function readAddress(address: string): Video {
  if (!isLocal(address)) {
    const url = new URL(address);
    const target = findRedirectTarget(url);
    if (target && isAddress(target) && !isLocal(target)) return readAddress(target);
    for (const read of READERS) {
      const video = read(url);
      if (video) return video;
    }
  }
  return { kind: 'file', src: address };
}

/** The address in an embed code, unless it frames a page that is no player of ours. */
function findAddressInEmbedCode(code: string): string | undefined {
  const [, tag = '', source = ''] =
    /<(iframe|video|source)\b[^<>]*?\ssrc\s*=\s*["'“”]?([^\s"'“”<>]+)/i.exec(code) ?? [];
  const address = withScheme(source.replace(/&(amp|#0*38);/g, '&'));
  if (!isAddress(address)) return undefined;
  const isPage =
    tag.toLowerCase() === 'iframe' &&
    readAddress(address).kind === 'file' &&
    (isLocal(address) || !hasVideoExtension(new URL(address)));
  return isPage ? undefined : address;
}

/**
 * The address to store for what was pasted, which may be an embed code or lack its scheme. An
 * address that is whole already is not changed. Undefined if there is none.
 */
export function findVideoAddress(pasted: string): string | undefined {
  if (pasted.length > MAX_EMBED_CODE_LENGTH) return undefined;
  // Marks of direction and zero-width spaces come along when a link is copied from a chat.
  const visible = pasted.replace(/\p{Cf}/gu, '').trim();
  const address = withScheme(visible.replace(/^[<"“]([^<>"]*)[>"”]$/, '$1'));
  return isAddress(address) ? address : findAddressInEmbedCode(visible);
}

/** How a lesson plays what was pasted or stored, or what to paste instead. */
export function readVideo(pasted: string): Video {
  const address = findVideoAddress(pasted);
  if (address) return readAddress(address);
  const cause = /<[a-z]/i.test(pasted)
    ? 'This embed code has no player that a lesson can show'
    : `Must be one http(s) address of at most ${MAX_ADDRESS_LENGTH} characters, with no spaces`;
  return refusedVideo(`${cause}. ${WHAT_TO_PASTE}`);
}
