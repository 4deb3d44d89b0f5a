import { screen, waitFor, within } from '@testing-library/react';
import { aSite, findHeading, live, openApp } from '../testing';

const linksIn = (name: string) =>
  within(screen.getByRole('navigation', { name }))
    .getAllByRole('link')
    .map((link) => link.textContent)
    .join(', ');

const menu = () => screen.queryByRole('navigation', { name: 'Account' });

describe('navigation', () => {
  it('leads everywhere, but to pricing only while the course is sold', async () => {
    const { api, press } = openApp('/courses');
    await screen.findByRole('link', { name: 'Pricing' });
    await press('Account menu');

    expect(linksIn('Main')).toBe('Dashboard, Courses, Tools, Analytics, Challenges, Pricing');
    expect(linksIn('Bottom')).toBe('Dashboard, Courses, Tools, Services, Progress');
    expect(linksIn('Account')).toBe(
      'Profile, Challenges, Daily Review, Notes, Skill Assessment, Results Report, Certificate, ' +
        'Billing, Team, Templates, Services, Pricing, Terms, Privacy',
    );

    api.answers['GET /api/site'] = aSite({ accessMode: 'open', offer: null });
    live.send({ type: 'site' });
    await waitFor(() => expect(screen.queryAllByRole('link', { name: 'Pricing' })).toEqual([]));
  });

  it('closes the account menu on Escape, on a press elsewhere and on following a link', async () => {
    const { user, press, follow } = openApp('/courses');

    await press('Account menu');
    await user.keyboard('{Tab}{Escape}');
    expect(menu()).not.toBeInTheDocument();
    expect(screen.getByRole('button', { name: 'Account menu' })).toHaveFocus();

    await press('Account menu');
    await user.click(await findHeading('Learning Modules'));
    expect(menu()).not.toBeInTheDocument();

    await press('Account menu');
    await follow('Team');
    await findHeading('Your team');
    expect(menu()).not.toBeInTheDocument();
  });
});
