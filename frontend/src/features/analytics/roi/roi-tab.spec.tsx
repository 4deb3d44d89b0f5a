import type { RoiRecord } from '@academy/api-types';
import { screen } from '@testing-library/react';
import { findToast, openApp } from '../../../testing';
import { anRoiRecord, someAnalytics } from '../../../testing/analytics-fixtures';
import '../../../testing/dialogs';

const MONTH = 'GET /api/analytics?days=30';
const ADD = 'POST /api/roi-calculations';
const EDIT = 'PUT /api/roi-calculations/bot';

const open = (...roi: RoiRecord[]) =>
  openApp('/analytics?tab=roi', {
    [MONTH]: someAnalytics({ roi }),
    [ADD]: anRoiRecord(),
    [EDIT]: anRoiRecord(),
  });

const illustration = anRoiRecord({ calculationMethod: 'illustration' });

describe('ROI tracking', () => {
  it('needs an investment and a return, and leaves the percentage to the server', async () => {
    const { api, press, fill } = open();
    await press('Add record');
    await fill({ Investment: '0', 'Time invested (optional)': '2.5' });
    await press('Calculate and save');

    const field = (label: string) => screen.getByLabelText(label);
    expect(field('Investment')).toHaveAccessibleDescription('Must be at least 0.01');
    expect(field('Time invested (optional)')).toHaveAccessibleDescription('Must be a whole number');
    expect(field('Projected return')).toHaveAccessibleDescription('Must not be empty');

    await fill({ Investment: '1k', 'Time invested (optional)': '3', 'Projected return': '$3,000' });
    await press('Calculate and save');
    await findToast('ROI calculation created successfully');
    expect(api.listBodies(ADD)).toEqual([
      {
        label: null,
        investmentAmount: 1000,
        timeInvested: 3,
        projectedReturn: 3000,
        actualReturn: null,
        calculationMethod: 'learning_time',
      },
    ]);
  });

  it('keeps an illustration one through an edit', async () => {
    const { api, press } = open(illustration);
    await press('Edit Chatbot');
    await press('Calculate and save');
    await findToast('ROI calculation updated');
    expect(api.listBodies(EDIT)[0]).not.toHaveProperty('calculationMethod');
  });

  it('marks an illustration until it has an actual return, even one of nothing', async () => {
    const { api, press, fill } = open(illustration);
    expect(await screen.findByText('Illustration: 200% ROI')).toBeVisible();

    const roi = [{ ...illustration, actualReturn: 0, roiPercentage: -100 }];
    api.answers[MONTH] = someAnalytics({ roi });
    await press(/^Add it/);
    await fill({ 'Actual return': '0' });
    await press('Save actual return');

    expect(await screen.findByText('Actual: −100% ROI')).toHaveClass('text-danger');
    expect(screen.queryByText(/^Illustration/)).toBeNull();
    expect(api.listBodies(EDIT)).toEqual([{ actualReturn: 0 }]);
  });
});
