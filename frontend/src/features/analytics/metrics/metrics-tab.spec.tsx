import type { ImpactMetric } from '@academy/api-types';
import { screen, waitFor } from '@testing-library/react';
import { findHeading, findToast, noConnection, openApp, refusal } from '../../../testing';
import { aMetric, someAnalytics } from '../../../testing/analytics-fixtures';
import { findDialog } from '../../../testing/dialogs';

const MONTH = 'GET /api/analytics?days=30';
const ADD = 'POST /api/business-impact';

const open = (...metrics: ImpactMetric[]) =>
  openApp('/analytics?tab=impact', { [MONTH]: someAnalytics({ metrics }) });

describe('business impact', () => {
  it('reads a falling cost as good, a rising one as bad, and no baseline as neither', async () => {
    const unchanged = { changePercentage: 0, improvementPercentage: 0 };
    open(
      aMetric({ attributedModules: ['basics', 'gone'] }),
      aMetric({ id: 'b', currentValue: 55, changePercentage: 10, improvementPercentage: -10 }),
      aMetric({ id: 'c', baselineValue: 0, ...unchanged }),
    );

    expect(await screen.findByText('Improved: down 20%')).toHaveClass('text-success');
    expect(screen.getByText('Worsened: up 10%')).toHaveClass('text-danger');
    expect(screen.getByText('From $0 to $40').closest('li')).not.toHaveTextContent(/%|No change/);
    expect(screen.getByText('Credited to: The Basics')).toBeVisible();
    expect(screen.getAllByText('Self-reported')).toHaveLength(3);
  });

  it('takes numbers as they are typed, and keeps them through a failed save', async () => {
    const { api, user, press, fill } = open();
    await press('Add metric');
    await fill({ 'Baseline value': '€10k', 'Current value': '1.500' });
    await user.click(screen.getByLabelText('The Basics'));
    await press('Save metric');

    await waitFor(() => expect(screen.getByLabelText('Baseline value')).toHaveFocus());
    expect(screen.getByLabelText('Baseline value')).toHaveAccessibleDescription(/in dollars/);
    expect(api.writes).toEqual([]);

    await press('1,500');
    expect(screen.getByLabelText('Current value')).toBeValid();
    await fill({ 'Baseline value': '$1.2k' });
    api.answers[ADD] = noConnection;
    await press('Save metric');
    expect(await screen.findByRole('alert')).toHaveTextContent('We cannot reach the academy');

    api.answers[ADD] = aMetric();
    api.answers[MONTH] = someAnalytics({ metrics: [aMetric({ label: 'Saved' })] });
    await press('Save metric');
    await findToast('Business impact metric added successfully');
    expect(await findHeading('Saved')).toBeVisible();
    expect(api.listBodies(ADD).at(-1)).toEqual({
      metricType: 'revenue',
      label: null,
      baselineValue: 1200,
      currentValue: 1500,
      attributedModules: ['basics'],
    });
  });

  it('warns that an edit undoes a verification, and can clear a value', async () => {
    const EDIT = 'PUT /api/business-impact/cost';
    const { api, user, press } = open(aMetric({ verificationStatus: 'verified' }));
    api.answers[EDIT] = aMetric();
    await press('Edit Customer acquisition cost');
    const dialog = await findDialog('Edit metric');
    expect(dialog.getByText(/Saving makes it self-reported/)).toBeVisible();

    await user.clear(dialog.getByLabelText('Current value'));
    await press('Save metric');
    await findToast('Business impact metric updated');
    expect(api.listBodies(EDIT)).toMatchObject([{ baselineValue: 50, currentValue: null }]);
  });

  it('asks before it deletes, and takes one that is already gone as deleted', async () => {
    const { api, press } = open(aMetric());
    await press('Delete Customer acquisition cost');
    await press('Keep it');
    expect(api.writes).toEqual([]);

    api.answers['DELETE /api/business-impact/cost'] = refusal(404, 'not_found');
    api.answers[MONTH] = someAnalytics();
    await press('Delete Customer acquisition cost');
    await press('Delete metric');
    await findHeading('No metrics yet');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Add metric' })).toHaveFocus());
  });
});
