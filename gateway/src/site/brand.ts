import { type Brand, type BrandText, SHIPPED_COLOR, SHIPPED_NAME } from '@academy/contracts';
import { toHex } from './color';
import { createBrandStyles, createPalette } from './palette';

/** The name's first letter on the academy's colour, which stands in for a logo. Null as shipped. */
export function drawMonogram({ name, color }: BrandText): string | null {
  if (name === SHIPPED_NAME && color === SHIPPED_COLOR) return null;

  const initial = /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0].toUpperCase() ?? '';
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">` +
    `<rect width="32" height="32" rx="8" fill="${toHex(createPalette(color).light.brand)}"/>` +
    `<text x="16" y="23" text-anchor="middle" font-family="system-ui,sans-serif" font-size="20" font-weight="700" fill="#fff">${initial}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Every page needs it, so its shades are worked out once for each copy of the text. */
const cache = new WeakMap<BrandText, Brand>();

export function toBrand(text: BrandText): Brand {
  const { name, tagline, color, logoUrl } = text;
  const brand = cache.get(text) ?? {
    name,
    tagline,
    icon: logoUrl ?? drawMonogram(text),
    styles: createBrandStyles(color),
  };
  cache.set(text, brand);
  return brand;
}
