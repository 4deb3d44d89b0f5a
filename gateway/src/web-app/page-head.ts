import {
  type BrandText,
  type CatalogueStart,
  type CourseOutline,
  formatMoney,
  isAboutAi,
  SHIPPED_NAME,
  type Site,
  type SiteTexts,
} from '@academy/contracts';
import { withoutHtmlComments } from '@academy/contracts/markdown';
import { readPageAddress } from './page-address';

/** What could not be had in time is left out. */
export interface PageFacts {
  address: string;
  /** The listed course that the address names, or else the first. The site and texts are its own. */
  course?: CourseOutline;
  site?: Site;
  texts?: SiteTexts;
  catalogue?: CatalogueStart;
}

/** Stands in while `catalogue` cannot be reached. */
const UNKNOWN_NAME = 'Academy';
const MAX_DESCRIPTION = 300;

const pluralize = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

function describeContents(site?: Site) {
  if (!site || site.modules.length === 0) return undefined;
  const tools = site.toolCount > 0 ? ` and ${pluralize(site.toolCount, 'tool')}` : '';
  return `${pluralize(site.modules.length, 'module')}${tools}.`;
}

/** Previews show a few lines at most. */
function shorten(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, ' ').trim());
  const start = characters.slice(0, MAX_DESCRIPTION).join('');
  return characters.length > MAX_DESCRIPTION ? `${start.replace(/ \S*$/, '')}…` : start;
}

function describeOffer(site?: Site) {
  if (!site?.offer) return undefined;
  const { name, price, currency, guaranteeDays } = site.offer;
  const guarantee = guaranteeDays > 0 ? `, with a ${guaranteeDays}-day money-back guarantee` : '';
  return `${name}: ${formatMoney(price, currency)} once for lifetime access${guarantee}.`;
}

/** The title, and then the sentences of the description. Undefined if there is no such page. */
type Page = (facts: PageFacts) => (string | undefined)[] | undefined;

const PUBLIC_PAGES: Partial<Record<string, Page>> = {
  '/': ({ site, texts, catalogue: { count } = { count: 1 } }) =>
    count === 1
      ? [
          [texts?.landing.headline, texts?.landing.highlight].filter(Boolean).join(' '),
          texts?.brand.description,
          describeContents(site),
        ]
      : [undefined, texts?.brand.description, count > 1 ? `${count} courses.` : undefined],
  '/catalogue': ({ texts, catalogue }) =>
    catalogue && catalogue.count > 1
      ? ['Catalogue', texts?.brand.description, `${catalogue.count} courses.`]
      : undefined,
  '/pricing': ({ site, texts }) => [
    'Pricing',
    describeOffer(site) ?? texts?.brand.description,
    describeContents(site),
  ],
  '/onboarding': ({ course }) =>
    course?.extras.onboarding
      ? [
          isAboutAi(course) ? 'Start your AI journey' : 'Start your journey',
          'Six short steps about your business and goals.',
        ]
      : undefined,
  '/services': ({ course, texts }) => {
    if (!course?.extras.services || !texts) return undefined;
    // A sample's own words would promise services that nobody has offered yet.
    const sample = isAboutAi(course)
      ? 'Hands-on help with putting AI to work in your business.'
      : 'Hands-on help besides the course.';
    return ['Services', texts.services.sample ? sample : texts.services.introduction];
  },
  '/terms': () => ['Terms & Conditions', 'The terms on which the course is sold and used.'],
  '/privacy': () => ['Privacy Policy', 'What we keep about you, why, and what you can ask of us.'],
};

const salesPage: Page = ({ course, site, texts }) =>
  course && [
    course.title,
    shorten(withoutHtmlComments(course.description) || (texts?.landing.introduction ?? '')),
    describeContents(site),
  ];

export const escapeHtml = (text: string) =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const metaTag = (name: string, content: string) =>
  `<meta ${name.startsWith('og:') ? 'property' : 'name'}="${name}" content="${escapeHtml(content)}" />`;

/** The shipped picture has the shipped name in it, so it is of no use under another. */
function pictureTags(address: string, brand?: BrandText, artwork?: string | null): string[] {
  const tags = (link: string, card: string) => [
    metaTag('og:image', new URL(link, address).href),
    metaTag('twitter:card', card),
  ];
  // Link previews show no SVG.
  if (artwork && !artwork.endsWith('.svg')) return tags(artwork, 'summary_large_image');
  if (brand?.logoUrl) return tags(brand.logoUrl, 'summary');
  return brand?.name === SHIPPED_NAME
    ? tags('/share.png', 'summary_large_image')
    : [metaTag('twitter:card', 'summary')];
}

/** Search engines and link previews run no scripts, so the page arrives with these in it. */
export function pageHead(url: string, facts: PageFacts): string {
  const { address, texts, course, catalogue } = facts;
  const name = texts?.brand.name ?? UNKNOWN_NAME;
  const { path, slug, courseId } = readPageAddress(url);

  const isOfHiddenCourse =
    (slug !== undefined && slug !== course?.slug) ||
    (courseId !== undefined && courseId !== course?.id);
  const page = slug === undefined ? PUBLIC_PAGES[path] : salesPage;
  const lines = isOfHiddenCourse ? undefined : page?.(facts);
  const [heading, ...sentences] = lines ?? [undefined, texts?.brand.description];
  const title = heading ? `${heading} · ${name}` : name;
  const description = sentences.filter(Boolean).join(' ');

  const query = courseId ? `?course=${courseId}` : '';
  const canonical = lines && `${address}${path}${query}`;
  const isCoursePage = slug !== undefined || (path === '/' && catalogue?.count === 1);

  return [
    `<title>${escapeHtml(title)}</title>`,
    metaTag('description', description),
    canonical ? `<link rel="canonical" href="${canonical}" />` : metaTag('robots', 'noindex'),
    metaTag('og:type', 'website'),
    metaTag('og:site_name', name),
    metaTag('og:title', title),
    metaTag('og:description', description),
    metaTag('og:url', canonical ?? `${address}/`),
    ...pictureTags(address, texts?.brand, lines && isCoursePage ? course?.imageUrl : null),
  ].join('\n    ');
}
