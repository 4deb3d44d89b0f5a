import type { CaseStudySummary, Tool } from '@academy/contracts';
import type { Page } from '@playwright/test';
import { coveredParts } from './support/covered';
import { buy } from './support/members';
import { button, link, read, region } from './support/steps';
import { expect, learnerTest as test } from './support/test';

const WIDTH = 360;

test.use({ viewport: { width: WIDTH, height: 740 }, hasTouch: true });

const MENU = {
  Profile: '/profile',
  'Daily Review': '/review',
  Notes: '/notes',
  'Skill Assessment': '/skill-assessment',
  'Results Report': '/report',
  Certificate: '/certificate',
  Team: '/team',
  Templates: '/templates',
  Pricing: '/pricing',
  Terms: '/terms',
  Privacy: '/privacy',
};

const BOTTOM_BAR = { Services: '/services', Progress: '/analytics', Courses: '/courses' };

async function expectToFit(page: Page) {
  await expect(page.getByText(/^Loading/)).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(WIDTH);
  await expect.poll(() => coveredParts(page)).toEqual([]);
}

/** Takes the way to a screen, and opens each of its tabs. */
function reach(page: Page, path: string | RegExp, tap: () => Promise<void>) {
  return test.step(String(path), async () => {
    const title = page.getByRole('heading', { level: 1 });
    const previous = await title.innerText();
    await tap();

    await expect(page).toHaveURL(path);
    await expect(title).not.toHaveText(previous);
    await expect(title).toBeVisible();
    await expect(title).not.toHaveText(/^(404|We could not|Something went wrong)/);
    await expectToFit(page);
    for (const tab of await page.getByRole('tab', { selected: false }).allInnerTexts()) {
      await page.getByRole('tab', { name: tab, exact: true }).tap();
      await expect(page.getByRole('tabpanel', { name: tab })).toBeVisible();
      await expectToFit(page);
    }
  });
}

test('every screen of a learner is reached by tapping, and fits a small phone uncovered', async ({
  page,
}) => {
  const study = await read<CaseStudySummary>(page.request, '/api/featured-case-study');
  const tools = await read<Tool[]>(page.request, '/api/ai-tools');
  const calculators = tools.filter(({ isExternal }) => !isExternal);
  const onPage = (name: string | RegExp) => () => link(page, name).first().tap();
  const inBar = (name: string) => () =>
    link(page.getByRole('navigation', { name: 'Bottom' }), name).tap();
  const inMenu = (name: string) => async () => {
    await button(page, 'Account menu').tap();
    await link(page.getByRole('navigation', { name: 'Account' }), name).tap();
  };
  await buy(page.request, { seats: 5 });
  await page.goto('/');
  await expectToFit(page);

  await reach(page, '/case-studies', onPage('All case studies'));
  await reach(page, `/case-studies/${study.id}`, onPage(study.title));
  await expect(page.getByText('Illustrative scenario', { exact: true })).toBeVisible();
  await reach(page, '/challenges', onPage(/XP: Challenge Arena$/));

  expect(calculators).toHaveLength(5);
  for (const { name, url } of calculators) {
    await reach(page, '/tools', inBar('Tools'));
    await reach(page, url, () => link(page.getByRole('article', { name }), 'Use Tool').tap());
  }

  await reach(page, '/billing', inMenu('Billing'));
  await reach(page, /\/receipt\/./, onPage(/^Receipt/));
  for (const [name, path] of Object.entries(MENU)) await reach(page, path, inMenu(name));
  for (const [name, path] of Object.entries(BOTTOM_BAR)) await reach(page, path, inBar(name));
  await reach(page, /\/module\/./, onPage('Start Module'));

  await reach(page, '/', inBar('Dashboard'));
  await reach(page, '/profile#study-plan', onPage('Goal and reminders'));
  await expect(region(page, 'Study plan')).toBeInViewport({ ratio: 1 });
  await button(page, 'Search').tap();
  await expect(page.getByRole('combobox', { name: /search/i })).toBeFocused();
});
