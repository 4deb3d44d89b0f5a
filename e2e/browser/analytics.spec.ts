import type { Analytics, ModuleSummary } from '@academy/contracts';
import { button, heading, link, read, region, submitForm } from './support/steps';
import { expect, learnerTest as test } from './support/test';

test('a metric and an ROI record are added, edited and deleted on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/analytics?tab=impact');
  const metrics = region(page, 'Your metrics');

  await button(page, 'Add metric').click();
  await page.getByLabel('Metric type').selectOption('Customer acquisition cost');
  await page.getByText('Credit the modules that helped').click();
  await page.getByRole('checkbox').first().check();
  const costs = { 'Name (optional)': 'Ads', 'Baseline value': '$50', 'Current value': '40' };
  await submitForm(page, costs, 'Save metric');
  await expect(metrics).toContainText(/Improved: down 20%Self-reported.*Credited to/);

  await button(page, 'Edit Ads').click();
  await submitForm(page, { 'Current value': '55' }, 'Save metric');
  await expect(metrics).toContainText('Worsened: up 10%');

  await button(page, 'Delete Ads').click();
  await button(page, 'Delete metric').click();
  await expect(heading(page, 'No metrics yet')).toBeVisible();

  await page.getByRole('tab', { name: 'ROI Tracking' }).click();
  const records = region(page, 'ROI records');
  await button(page, 'Add record').click();
  const figures = { 'Name (optional)': 'Bot', Investment: '2k', 'Projected return': '5,000' };
  await submitForm(page, figures, 'Calculate and save');
  await expect(records).toContainText('Projected: 150% ROI');

  await button(page, 'Edit Bot').click();
  await submitForm(page, { 'Actual return (optional)': '3000' }, 'Calculate and save');
  await expect(records).toContainText('Actual: 50% ROI');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(page, 'Delete Bot').click();
  await button(page, 'Delete record').click();
  await expect(heading(page, 'No ROI records yet')).toBeVisible();
});

test('a result saved from the calculator counts once on the dashboard', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/roi-calculator?investment=10k&industry=saas&tool=automation&team=25');
  await button(page, 'Save to my records').dblclick();
  await link(page, 'Open ROI Tracking').click();
  await expect(region(page, 'ROI records')).toContainText('Illustration: 638% ROI');
  await expect(heading(page, 'Returns')).toBeInViewport();

  await link(page, 'AI Business Academy').click();
  await expect(page.getByRole('list', { name: 'Your figures' })).toContainText('$63.8K');
});

test('the fullest report prints on one page', async ({ page }) => {
  const modules = await read<ModuleSummary[]>(page.request, '/api/modules');
  const post = (path: string, data: object) =>
    page.request.post(path, { data, failOnStatusCode: true });

  const label = 'A very long name '.repeat(5);
  for (let count = 0; count < 5; count++) {
    await post('/api/business-impact', {
      label,
      metricType: 'revenue',
      baselineValue: 1e9,
      currentValue: 9e11,
      attributedModules: modules.map(({ id }) => id),
    });
    await post('/api/roi-calculations', {
      label,
      investmentAmount: 1e9,
      projectedReturn: 1e11,
      ...[{ actualReturn: 9e11 }, { calculationMethod: 'illustration' }][count],
    });
  }

  // Finishing the course would take minutes, so the learning is made up.
  const scores = { preAssessmentScore: 0, postAssessmentScore: 100 };
  const analytics = await read<Analytics>(page.request, '/api/analytics');
  const answers = {
    progress: modules.map(({ id }) => ({ moduleId: id, completed: true, quizScore: 100 })),
    certificate: {
      day: analytics.lastDay,
      url: `https://academy.example.com/certificate/${'x'.repeat(43)}`,
    },
    analytics: {
      ...analytics,
      assessments: [{ overallScore: 100, gain: { overall: 100 } }],
      skills: [
        'AI Fundamentals',
        'Business Applications',
        'AI Tools',
        'Implementation',
        'ROI & Metrics',
      ].map((skillCategory) => ({ skillCategory, ...scores })),
    },
  };
  for (const [path, json] of Object.entries(answers)) {
    await page.route(`**/api/${path}`, (route) => route.fulfill({ json }));
  }

  await page.goto('/analytics');
  await link(page, 'Results report').click();
  await expect(page.getByRole('article')).toContainText(/Certificate earned.*1 more.*1 more/);

  await page.emulateMedia({ media: 'print' });
  for (const role of ['banner', 'navigation', 'button'] as const) {
    await expect(page.getByRole(role)).toHaveCount(0);
  }
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
