import type { Analytics } from '@academy/api-types';
import { screen } from '@testing-library/react';
import { allDone, findRegion, openApp, type Answers } from '../../testing';
import {
  aBaseline,
  aMetric,
  anRoiRecord,
  aRetake,
  someAnalytics,
  someTotals,
} from '../../testing/analytics-fixtures';

const open = (analytics: Partial<Analytics>, answers: Answers = {}) =>
  openApp('/report', { 'GET /api/analytics': someAnalytics(analytics), ...answers });

const certificate = { url: 'https://academy.example/certificate/abc', day: '2027-03-20' };

describe('the results report', () => {
  it('claims nothing that is not there, such as a revoked certificate', async () => {
    open({}, { 'GET /api/certificate': { ...certificate, revoked: true } });
    const sheet = await screen.findByRole('article');

    expect(sheet).toHaveTextContent(/0 of 2.*No quiz yet.*No assessment yet/);
    expect(sheet).toHaveTextContent(/No metric is recorded.*No return is recorded/);
    expect(sheet).not.toHaveTextContent(/certificate/i);
  });

  it('says what was learned', async () => {
    open(
      { totals: someTotals({ minutes: 95.2 }), assessments: [aRetake(), aBaseline()] },
      {
        'GET /api/progress': [allDone({ quizScore: 80 })],
        'GET /api/certificate': { ...certificate, revoked: false },
      },
    );
    const learned = await screen.findByRole('region', { name: 'What was learned' });

    expect(learned).toHaveTextContent(/1 of 2.*1 h 35 min.*80%.*\+50 pointsFrom 50% to 100%/);
    expect(learned).toHaveTextContent('The Basics 80%');
    expect(screen.getByRole('link', { name: certificate.url })).toBeVisible();
  });

  it('puts the firmest first, counts the rest, and keeps actual and projected apart', async () => {
    const many = [...'abcde'];
    open({
      metrics: [
        ...many.map((id) => aMetric({ id })),
        aMetric({ label: 'Ads', verificationStatus: 'verified', attributedModules: ['basics'] }),
      ],
      roi: [
        anRoiRecord({ id: 'guess', calculationMethod: 'illustration', projectedReturn: 70_000 }),
        ...many.map((id) => anRoiRecord({ id })),
        anRoiRecord({ actualReturn: 500, roiPercentage: -50 }),
      ],
    });
    const business = await findRegion('What changed in the business');
    const lines = business.getAllByRole('listitem');

    expect(lines).toHaveLength(8);
    expect(lines[0]).toHaveTextContent(/Ads.*down 20%.*Verified\. Credited to: The Basics/);
    expect(lines[4]).toHaveTextContent('$500 on $1,000 · Actual: −50% ROI');
    expect(business.getByText(/^Verified and largest/)).toHaveTextContent('2 more');
    expect(business.getByText(/^Actual and largest/)).toHaveTextContent('3 more');
    expect(business.getAllByRole('term').map((term) => term.nextSibling?.textContent)).toEqual([
      '$500',
      '$15,000',
      '$70,000',
    ]);
  });
});
