import {
  type BrandText,
  formatMoney,
  SHIPPED_NAME,
  type Site,
  type SiteTexts,
} from '@academy/contracts';

/** What could not be had in time is left out. */
export interface PageFacts {
  address: string;
  site?: Site;
  texts?: SiteTexts;
}

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

const contents = (site?: Site) =>
  site && `${count(site.modules.length, 'module')} and ${count(site.toolCount, 'tool')}.`;

function terms(site?: Site) {
  if (!site?.offer) return undefined;
  const { name, price, currency, guaranteeDays } = site.offer;
  const guarantee = guaranteeDays > 0 ? `, with a ${guaranteeDays}-day money-back guarantee` : '';
  return `${name}: ${formatMoney(price, currency)} once for lifetime access${guarantee}.`;
}

/** The title, and then the sentences of the description. */
type Page = (facts: PageFacts) => (string | undefined)[];

const PUBLIC_PAGES: Partial<Record<string, Page>> = {
  '/': ({ site, texts }) => [
    [texts?.landing.headline, texts?.landing.highlight].filter(Boolean).join(' '),
    texts?.brand.description,
    contents(site),
  ],
  '/pricing': ({ site, texts }) => [
    'Pricing',
    terms(site) ?? texts?.brand.description,
    contents(site),
  ],
  '/onboarding': () => ['Start your AI journey', 'Six short steps about your business and goals.'],
  '/services': ({ texts }) => [
    'Services',
    texts?.services.sample === false
      ? texts.services.introduction
      : 'Hands-on help with putting AI to work in your business.',
  ],
  '/terms': () => ['Terms & Conditions', 'The terms on which the course is sold and used.'],
  '/privacy': () => ['Privacy Policy', 'What we keep about you, why, and what you can ask of us.'],
};

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const tag = (name: string, content: string) =>
  `<meta ${name.startsWith('og:') ? 'property' : 'name'}="${name}" content="${escapeHtml(content)}" />`;

/** The shipped picture has the shipped name in it, so it is of no use under another. */
function picture(address: string, brand?: BrandText): string[] {
  if (brand?.logoUrl) {
    return [tag('og:image', new URL(brand.logoUrl, address).href), tag('twitter:card', 'summary')];
  }
  return brand && brand.name !== SHIPPED_NAME
    ? [tag('twitter:card', 'summary')]
    : [tag('og:image', `${address}/share.png`), tag('twitter:card', 'summary_large_image')];
}

/** Search engines and link previews run no scripts, so the page arrives with these in it. */
export function pageHead(url: string, facts: PageFacts): string {
  const { address, texts } = facts;
  const name = texts?.brand.name ?? SHIPPED_NAME;
  const path = url.replace(/\?.*/, '').replace(/(.)\/$/, '$1');
  const page = PUBLIC_PAGES[path];
  const [heading, ...sentences] = page?.(facts) ?? [undefined, texts?.brand.description];
  const title = heading ? `${heading} · ${name}` : name;
  const description = sentences.filter(Boolean).join(' ');

  return [
    `<title>${escapeHtml(title)}</title>`,
    tag('description', description),
    page ? `<link rel="canonical" href="${address}${path}" />` : tag('robots', 'noindex'),
    tag('og:type', 'website'),
    tag('og:site_name', name),
    tag('og:title', title),
    tag('og:description', description),
    tag('og:url', address + (page ? path : '/')),
    ...picture(address, texts?.brand),
  ].join('\n    ');
}
