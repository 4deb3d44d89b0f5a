import type { Analytics } from '@academy/api-types';
import { screen, waitFor, within } from '@testing-library/react';
import {
  aCourse,
  address,
  aSite,
  findHeading,
  findRegion,
  noConnection,
  openApp,
} from '../../testing';
import {
  aBaseline,
  aMetric,
  anRoiRecord,
  aRetake,
  someAnalytics,
  someStudy,
  someTotals,
} from '../../testing/analytics-fixtures';

const MONTH = 'GET /api/analytics?days=30';

const open = (search: string, analytics: Partial<Analytics>) =>
  openApp(`/analytics${search}`, { [MONTH]: someAnalytics(analytics) });

const findCards = async () =>
  within(await screen.findByRole('list', { name: 'Summary' })).getAllByRole('listitem');

describe('analytics', () => {
  const totals = someTotals({ minutes: 90, engagement: 60, metrics: 3, verifiedMetrics: 1 });

  it('sets activity against the period before', async () => {
    open('', { totals, totalsBefore: someTotals({ minutes: 60, engagement: 72 }) });
    const [time, engagement] = await findCards();

    expect(time).toHaveTextContent(/1\.5 h.*Up 50% from the 30 days before/);
    expect(engagement).toHaveTextContent(/60.*Down 12 points/);
  });

  it('counts every metric as active, and notes the verified ones', async () => {
    open('', { totals });
    expect((await findCards())[3]).toHaveTextContent(/^Active Metrics31 verified$/);
  });

  it('shows a loss as one, and tells what happened from what is hoped for', async () => {
    open('?tab=roi', {
      totals: someTotals({ roi: -4000, totalReturn: 7000 }),
      roi: [
        anRoiRecord({ id: 'lost', investmentAmount: 10_000, actualReturn: 4000 }),
        anRoiRecord({ calculationMethod: 'illustration' }),
      ],
    });

    expect((await findCards())[2]).toHaveTextContent(
      'Total ROI−$4,000−$6,000 actual, $2,000 illustrated',
    );
    expect(screen.getByText('Total return').parentElement).toHaveTextContent(
      '$7,000On $11,000 invested',
    );
  });

  it("averages the period's assessments for each category", async () => {
    const scores = { preAssessmentScore: 50, postAssessmentScore: 100, improvementPoints: 50 };
    open('', {
      assessments: [aRetake(), aBaseline()],
      skills: [{ skillCategory: 'AI Tools', ...scores }],
    });

    const panel = await findRegion('Skill scores');
    expect(panel.getByText(/^The average of your 2 assessments/)).toBeVisible();
    expect(panel.getByRole('listitem')).toHaveTextContent('AI Tools 75%');
  });

  it('leaves out of an average the results that did not test the skill', async () => {
    const scores = { preAssessmentScore: 80, postAssessmentScore: 80, improvementPoints: 0 };
    open('', {
      assessments: [aBaseline({ categoryScores: { Shaping: 80 } }), aBaseline()],
      skills: [{ skillCategory: 'Shaping', ...scores }],
    });

    expect((await findRegion('Skill scores')).getByRole('listitem')).toHaveTextContent(
      'Shaping 80%',
    );
  });

  it('says nothing of skills in a course with no assessment', async () => {
    const course = aCourse({ extras: { ...aCourse().extras, assessment: false } });
    const { api } = openApp('/analytics', {
      [MONTH]: someAnalytics(),
      'GET /api/site': aSite({ course }),
    });

    await findRegion('Learning trend');
    expect(screen.queryByText(/skill|assessment/i)).not.toBeInTheDocument();
    expect(api.listBodies('GET /api/skill-assessment')).toEqual([]);
  });

  it.each([someTotals(), null])('shows no change with nothing to compare', async (totalsBefore) => {
    open('', { totals, totalsBefore });
    expect((await findCards()).map((card) => card.textContent).join()).not.toContain('before');
  });

  it('keeps the period and the tab in the address', async () => {
    const { api, user, press } = open('?days=12&tab=learning', {});
    api.answers['GET /api/analytics?days=7'] = someAnalytics();
    api.answers['GET /api/analytics'] = someAnalytics({ learning: [someStudy()] });

    await findHeading('No study in this period');
    await user.selectOptions(screen.getByLabelText('Period'), 'Last 7 days');
    await waitFor(() => expect(api.listBodies('GET /api/analytics?days=7')).not.toHaveLength(0));
    await press('Show all time');
    expect(await findHeading('By module')).toBeVisible();

    await user.click(screen.getByRole('tab', { name: 'ROI Tracking' }));
    expect(await findHeading('No ROI records yet')).toBeVisible();
    expect(address()).toBe('/analytics?days=all&tab=roi');
  });

  it('offers to repeat a load that failed', async () => {
    const { api, press } = openApp('/analytics', { [MONTH]: noConnection });
    await findHeading('We could not load your analytics');
    api.answers[MONTH] = someAnalytics();
    await press('Try again');
    expect(await findHeading('No study in this period')).toBeVisible();
  });

  it('opens with the five most recent metrics', async () => {
    open('', { metrics: [...'ABCDEF'].map((id) => aMetric({ id, label: id })) });
    const names = (await findRegion('Recent metrics')).getAllByRole('heading', { level: 3 });
    expect(names.map((name) => name.textContent)).toEqual([...'ABCDE']);
  });

  it('sums study by module, the longest first', async () => {
    const learning = [
      someStudy({ moduleId: 'gone', sessionDuration: 0.4 }),
      someStudy({ actions: 5, engagementScore: 100 }),
      someStudy({ day: '2027-03-02' }),
    ];
    open('?tab=learning', { learning });
    const [first, second] = (await findRegion('By module')).getAllByRole('listitem');

    expect(first).toHaveTextContent('The Basics 30 minEngagement 75 · 5 actions');
    expect(second).toHaveTextContent('A module that was removed <1 min');
  });

  it('sets the latest skill scores against the baseline', async () => {
    const scores = { preAssessmentScore: 50, postAssessmentScore: 100, improvementPoints: 50 };
    open('?tab=skills', {
      assessments: [aRetake(), aBaseline()],
      skills: [{ skillCategory: 'AI Tools', ...scores }],
    });

    expect(await screen.findByText('+50 points from a baseline of 50%')).toBeVisible();
    const results = await findRegion('Your results');
    const cells = results.getAllByRole('cell', { hidden: true });
    expect(cells.map((cell) => cell.textContent)).toEqual(['50%', '100%']);
    expect(results.getByRole('link')).toHaveAttribute('href', '/skill-assessment');
  });
});
