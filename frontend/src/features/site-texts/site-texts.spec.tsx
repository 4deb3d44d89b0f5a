import type { SiteTexts } from '@academy/api-types';
import { screen } from '@testing-library/react';
import { anOffer, aSite, builder, findHeading, findRegion, openApp, VISITOR } from '../../testing';
import { SHIPPED_TEXTS } from '../../testing/site-fixtures';

const someTexts = builder<SiteTexts>({
  ...SHIPPED_TEXTS,
  contact: {
    sample: false,
    supportEmail: 'help_desk@example.com',
    privacyEmail: 'data@example.com',
    website: 'https://example.com',
  },
  services: {
    sample: false,
    headline: 'We can help',
    introduction: 'With many things.',
    services: [{ title: 'Training', description: 'For your team.', points: ['On site'] }],
    figures: [{ value: '50+', label: 'Projects' }],
    team: [],
    actions: [
      { title: 'Talk', description: 'To us.', label: 'Write', url: null },
      { title: 'Meet', description: 'With us.', label: 'Book', url: 'https://example.com/book' },
    ],
  },
  terms: {
    sample: false,
    content:
      '## Buying\n\n{course} is {price}, with {guaranteeDays} days and {more}.\n\nAsk {supportEmail}.',
  },
  privacy: { sample: false, content: 'Ask {privacyEmail}. <b>Bold</b> [Run](javascript:alert(1))' },
});

const open = (path: string, texts = someTexts(), site = aSite()) =>
  openApp(path, { ...VISITOR, 'GET /api/site/texts': texts, 'GET /api/site': site });
const getHref = (name: string) => screen.getByRole('link', { name }).getAttribute('href');

describe('the site texts', () => {
  it("shows the operator's services, and leaves out a list that is empty", async () => {
    open('/services');

    expect((await findRegion('What we do')).getByRole('article')).toHaveTextContent(
      /Training.*On site/,
    );
    expect(screen.getByRole('list', { name: 'In figures' })).toHaveTextContent('50+ Projects');
    expect([getHref('Write'), getHref('Book')]).toEqual([
      'mailto:help_desk@example.com',
      'https://example.com/book',
    ]);
    expect(screen.queryByText(/Who you work with|Sample/)).not.toBeInTheDocument();
  });

  it("fills the academy's facts into the terms, as text", async () => {
    open(
      '/terms',
      someTexts(),
      aSite({ offer: anOffer({ name: '*Growth* $&', guaranteeDays: 14 }) }),
    );

    expect((await findHeading('Buying')).tagName).toBe('H2');
    expect(screen.getByText('*Growth* $& is $89, with 14 days and {more}.')).toBeVisible();
    expect(getHref('help_desk@example.com')).toBe('mailto:help_desk@example.com');
    expect(getHref('Back to Home')).toBe('/');
    expect(document.title).toBe('Terms & Conditions · AI Business Academy');
  });

  it('runs nothing that a text contains', async () => {
    open('/privacy');

    await screen.findByText('Bold', { selector: 'b' });
    expect(screen.getByText(/Run/)).toBeVisible();
    expect(screen.queryByRole('link', { name: 'Run' })).not.toBeInTheDocument();
  });

  it.each([
    ['/services', 'services'],
    ['/services', 'contact'],
    ['/terms', 'terms'],
    ['/privacy', 'privacy'],
    ['/privacy', 'contact'],
  ] as const)('marks %s while %s is a sample', async (path, text) => {
    open(path, someTexts({ [text]: { ...someTexts()[text], sample: true } }));

    expect(await screen.findByText('Sample text.')).toBeVisible();
  });
});
