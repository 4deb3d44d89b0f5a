import {
  type BrandText,
  type CatalogueStart,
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
  catalogue?: CatalogueStart;
}

const pluralize = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

const describeContents = (site?: Site) =>
  site && `${pluralize(site.modules.length, 'module')} and ${pluralize(site.toolCount, 'tool')}.`;

function describeOffer(site?: Site) {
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
    describeContents(site),
  ],
  '/pricing': ({ site, texts }) => [
    'Pricing',
    describeOffer(site) ?? texts?.brand.description,
    describeContents(site),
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

const metaTag = (name: string, content: string) =>
  `<meta ${name.startsWith('og:') ? 'property' : 'name'}="${name}" content="${escapeHtml(content)}" />`;

/** The shipped picture has the shipped name in it, so it is of no use under another. */
function pictureTags(address: string, brand?: BrandText): string[] {
  if (brand?.logoUrl) {
    return [
      metaTag('og:image', new URL(brand.logoUrl, address).href),
      metaTag('twitter:card', 'summary'),
    ];
  }
  return brand && brand.name !== SHIPPED_NAME
    ? [metaTag('twitter:card', 'summary')]
    : [metaTag('og:image', `${address}/share.png`), metaTag('twitter:card', 'summary_large_image')];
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
    metaTag('description', description),
    page ? `<link rel="canonical" href="${address}${path}" />` : metaTag('robots', 'noindex'),
    metaTag('og:type', 'website'),
    metaTag('og:site_name', name),
    metaTag('og:title', title),
    metaTag('og:description', description),
    metaTag('og:url', address + (page ? path : '/')),
    ...pictureTags(address, texts?.brand),
  ].join('\n    ');
}
