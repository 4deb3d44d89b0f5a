import { SHIPPED_NAME } from '@academy/contracts';
import { pageHead as renderHead } from './page-head';

const ADDRESS = 'https://academy.example.com';
const offer = { name: 'Mastery', price: 120.5, currency: 'EUR', guaranteeDays: 14 };
const site = { offer, toolCount: 1, modules: [{}, {}] };
const pageHead = (url, address, site, texts) => renderHead(url, { address, site, texts });
const meta = (head, name) => new RegExp(`"${name}" content="(.*?)"`).exec(head)?.[1];

it('describes the pricing page from the live offer', () => {
  const head = pageHead('/pricing/?from=ad', ADDRESS, site, { brand: { name: SHIPPED_NAME } });
  expect(meta(head, 'og:description')).toBe(
    'Mastery: €120.50 once for lifetime access, with a 14-day money-back guarantee. 2 modules and 1 tool.',
  );
  expect(meta(head, 'og:url')).toBe(`${ADDRESS}/pricing`);
  expect(meta(head, 'og:image')).toBe(`${ADDRESS}/share.png`);
  expect(meta(head, 'robots')).toBeUndefined();
});

it('claims nothing that it does not know', () => {
  expect(meta(pageHead('/pricing', ADDRESS), 'description')).not.toMatch(/\d/);
  const noGuarantee = { ...site, offer: { ...offer, guaranteeDays: 0 } };
  expect(pageHead('/pricing', ADDRESS, noGuarantee)).not.toContain('guarantee');
});

it("keeps an operator's text as text", () => {
  const head = pageHead('/pricing', ADDRESS, { ...site, offer: { ...offer, name: '"><script>' } });
  expect(head).not.toContain('<script>');
});

it('shares the logo, and never the shipped picture under another name', () => {
  const image = (brand) => meta(pageHead('/terms', ADDRESS, site, { brand }), 'og:image');
  expect(image({ name: 'Bakers', logoUrl: '/logo.png' })).toBe(`${ADDRESS}/logo.png`);
  expect(image({ name: 'Bakers', logoUrl: null })).toBeUndefined();
});

it.each(['/claim?token=secret', '/receipt/secret', '/constructor'])(
  'hides %s from search engines, and repeats none of it',
  (url) => {
    const head = pageHead(url, ADDRESS, site);
    expect(meta(head, 'robots')).toBe('noindex');
    expect(head).not.toContain('secret');
  },
);

describe('with several courses', () => {
  const course = {
    id: 'b2',
    slug: 'sourdough',
    title: 'Sourdough',
    description: 'Bake better\nbread. <!-- Ask Ana -->',
    imageUrl: '/api/files/loaf',
    extras: { services: false },
  };
  const facts = {
    address: ADDRESS,
    course,
    site: { ...site, toolCount: 0 },
    texts: { brand: { name: 'Bakers', description: 'Courses for bakers.' } },
    catalogue: { count: 3 },
  };

  it('describes a sales page by its course', () => {
    const head = renderHead('/c/sourdough?from=ad', facts);
    expect(meta(head, 'og:title')).toBe('Sourdough · Bakers');
    expect(meta(head, 'og:description')).toBe('Bake better bread. 2 modules.');
    expect(meta(head, 'og:url')).toBe(`${ADDRESS}/c/sourdough`);
    expect(meta(head, 'og:image')).toBe(`${ADDRESS}/api/files/loaf`);
  });

  it('describes the front page by the academy', () => {
    const head = renderHead('/', facts);
    expect(meta(head, 'og:title')).toBe('Bakers');
    expect(meta(head, 'og:description')).toBe('Courses for bakers. 3 courses.');
  });

  it.each(['/c/secret', '/pricing?course=secret', '/services'])('has no page at %s', (url) => {
    const head = renderHead(url, facts);
    expect(meta(head, 'robots')).toBe('noindex');
    expect(head).not.toMatch(/secret|Sourdough|loaf/);
  });
});
