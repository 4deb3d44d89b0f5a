import type { FirstPaint } from '@academy/contracts';
import { brandOf } from '../site/brand';
import { homeScreenLinks } from './manifest';
import { escaped, pageHead, type Known } from './page-head';

/** Writes what is known into the app's page, so that it never shows another name or colour first. */
export function fillPage(page: string, url: string, nonce: string, known: Known): string {
  const head = `${pageHead(url, known)}<meta property="csp-nonce" nonce="${nonce}" />`;
  const links = homeScreenLinks(known.texts?.brand);
  const brand = known.texts && brandOf(known.texts.brand);
  const styles = `<style id="brand" nonce="${nonce}">${brand?.styles ?? ''}</style>`;
  const data = known.texts && brand && dataBlock({ brand, landing: known.texts.landing });

  return page
    .replace(/<link rel="icon".*?>/, (shipped) =>
      brand?.icon ? `<link rel="icon" href="${escaped(brand.icon)}" />` : shipped,
    )
    .replace(/(?<=<noscript>).*(?= needs)/, (shipped) => escaped(brand?.name ?? shipped))
    .replace(/<title>.*<\/title>/, () => head + links + styles + (data ?? ''));
}

function dataBlock(data: FirstPaint): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="first-paint">${json}</script>`;
}
