import type { FirstPaint } from '@academy/contracts';
import { toBrand } from '../site/brand';
import { homeScreenLinks } from './manifest';
import { escapeHtml, type PageFacts, pageHead } from './page-head';

/** Writes the facts into the app's page, so that it never shows another name or colour first. */
export function fillPage(page: string, url: string, nonce: string, facts: PageFacts): string {
  const head = `${pageHead(url, facts)}<meta property="csp-nonce" nonce="${nonce}" />`;
  const links = homeScreenLinks(facts.texts?.brand);
  const brand = facts.texts && toBrand(facts.texts.brand);
  const styles = `<style id="brand" nonce="${nonce}">${brand?.styles ?? ''}</style>`;
  const data =
    facts.texts &&
    brand &&
    dataBlock({ brand, landing: facts.texts.landing, catalogue: facts.catalogue });

  return page
    .replace(/<link rel="icon".*?>/, (shipped) =>
      brand?.icon ? `<link rel="icon" href="${escapeHtml(brand.icon)}" />` : shipped,
    )
    .replace(/(?<=<noscript>).*(?= needs)/, (shipped) => escapeHtml(brand?.name ?? shipped))
    .replace(/<title>.*<\/title>/, () => head + links + styles + (data ?? ''));
}

function dataBlock(data: FirstPaint & Pick<PageFacts, 'catalogue'>): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="first-paint">${json}</script>`;
}
