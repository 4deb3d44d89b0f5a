import { fireEvent, screen } from '@testing-library/react';
import { noConnection, openApp } from '../../../testing';

const SAVE = 'POST /api/roi-calculations';

const open = (investment: string) =>
  openApp(`/roi-calculator?investment=${investment}&industry=saas&tool=automation&team=25`, {
    [SAVE]: {},
  });

const findLink = () => screen.findByRole('link', { name: 'Open ROI Tracking' });

describe('saving from the ROI calculator', () => {
  it('saves the return at the what-if share, once for each set of figures', async () => {
    const { api, user, press } = open('10k');
    await user.dblClick(await screen.findByRole('button', { name: 'Save to my records' }));
    expect(await findLink()).toHaveAttribute('href', '/analytics?tab=roi');
    await press('Saved');

    fireEvent.change(screen.getByRole('slider'), { target: { value: '25' } });
    expect(await screen.findByText(/^This saves/)).toHaveTextContent('$36,900, which is the 25%');
    await press('Save to my records');
    await findLink();

    expect(api.listBodies(SAVE)).toEqual(
      [
        [50, 73_800],
        [25, 36_900],
      ].map(([share, projectedReturn]) => ({
        label: `Automation (SaaS), ${share}% realised over 12 months`,
        investmentAmount: 10_000,
        projectedReturn,
        calculationMethod: 'illustration',
      })),
    );
  });

  it('can be tried again after a failure', async () => {
    const { api, press } = open('10k');
    api.answers[SAVE] = noConnection;
    await press('Save to my records');
    expect(await screen.findByRole('alert')).toHaveTextContent('We cannot reach the academy');

    api.answers[SAVE] = {};
    await press('Save to my records');
    expect(await findLink()).toBeVisible();
  });

  it.each([
    ['€10k', /Your records are in dollars, and this amount is in €/],
    ['900bn', /up to a trillion dollars/],
  ])('says why %s cannot be saved', async (investment, reason) => {
    open(investment);
    expect(await screen.findByText(reason)).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Save to my records' })).toBeNull();
  });
});
