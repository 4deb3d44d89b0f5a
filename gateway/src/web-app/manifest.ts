import { type BrandText, SHIPPED_NAME } from '@academy/contracts';
import { drawMonogram } from '../site/brand';
import { escapeHtml } from './page-head';

export const MANIFEST_PATH = '/manifest.webmanifest';

const SHIPPED_ICONS = [
  { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
  { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
  { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

/** What a browser needs to put the academy on a home screen. */
export function createManifest(brand: BrandText) {
  const { name, description, color } = brand;
  return {
    id: '/',
    name,
    // A home screen cuts a label at about twelve letters.
    short_name: name === SHIPPED_NAME ? 'AI Academy' : name,
    description,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: color,
    background_color: '#f7f7fb',
    icons: listIcons(brand),
  };
}

function listIcons(brand: BrandText) {
  // Chromium passes over an icon with no type, and then reads the real one from its bytes.
  if (brand.logoUrl) return [{ src: brand.logoUrl, sizes: 'any', type: 'image/png' }];

  const mark = drawMonogram(brand);
  return mark ? [{ src: mark, sizes: 'any', type: 'image/svg+xml' }] : SHIPPED_ICONS;
}

/** iOS reads its icon from the page. With none, it draws the name's first letter. */
export function homeScreenLinks(brand?: BrandText): string {
  const icon =
    brand && (brand.logoUrl ?? (drawMonogram(brand) ? undefined : '/icons/maskable.png'));
  const manifest = `<link rel="manifest" href="${MANIFEST_PATH}" />`;
  return icon ? `${manifest}<link rel="apple-touch-icon" href="${escapeHtml(icon)}" />` : manifest;
}
