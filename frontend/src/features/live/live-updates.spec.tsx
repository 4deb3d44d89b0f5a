import { screen, waitFor } from '@testing-library/react';
import {
  allRead,
  aModule,
  aUser,
  enableStrictMode,
  FakeEventSource,
  findHeading,
  live,
  openApp,
  setTabVisible,
  someStats,
} from '../../testing';

const streak = () => screen.getByRole('status', { name: 'Streak' });

async function openDashboard() {
  const app = openApp('/');
  await findHeading('Welcome, Ana');
  return app;
}

describe('live updates', () => {
  it('shows a streak when the server announces it', async () => {
    const { api } = await openDashboard();

    api.answers['GET /api/stats'] = someStats({ currentStreak: 4 });
    live.send({ type: 'streak', currentStreak: 4 });

    await waitFor(() => expect(streak()).toHaveTextContent('4-day streak'));
  });

  it('holds no connection while hidden, and catches up on return', async () => {
    enableStrictMode();
    const { api } = await openDashboard();

    setTabVisible(false);
    expect(FakeEventSource.held).toHaveLength(0);
    api.answers['GET /api/stats'] = someStats({ currentStreak: 2 });
    api.answers['GET /api/modules'] = [aModule({ title: 'Renamed' })];
    setTabVisible(true);
    expect(FakeEventSource.held).toHaveLength(1);
    live.accept();

    await waitFor(() => expect(streak()).toHaveTextContent('2-day streak'));
    expect(await findHeading('Renamed')).toBeVisible();
  });

  it('connects again after an HTTP error', async () => {
    await openDashboard();

    live.refuse();

    expect(FakeEventSource.held).toHaveLength(0);
    await waitFor(() => expect(FakeEventSource.held).toHaveLength(1));
  });

  it("shows nothing of one account's progress once another has signed in", async () => {
    const { api } = openApp('/', { 'GET /api/progress': [allRead()] });
    await findHeading('Welcome back, Ana');

    api.answers['GET /api/auth/user'] = aUser({ id: 'ben', firstName: 'Ben' });
    api.answers['GET /api/progress'] = [];
    live.send({ type: 'account' });

    await waitFor(() =>
      expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Welcome, Ben'),
    );
  });
});
