import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import {
  aLevel,
  aUser,
  enableStrictMode,
  live,
  openApp,
  passTime,
  setTabVisible,
} from '../../testing';

const findChip = (total: number) =>
  screen.findByRole('link', {
    name: new RegExp(`(^| )${total.toLocaleString('en-US')} XP: Challenge Arena$`),
  });
const announced = () => screen.getByRole('status', { name: 'XP earned' });
const milestones = () => screen.getByRole('status', { name: 'Milestones' });

async function openWith(currentXp: number) {
  const app = openApp('/courses', { 'GET /api/user-level': aLevel({ currentXp }) });
  await findChip(currentXp);
  return app;
}

describe('awards', () => {
  it('add up in the header for a moment, and then give way to the total', async () => {
    jest.useFakeTimers();
    const { api } = await openWith(100);
    expect(announced()).toBeEmptyDOMElement();

    api.answers['GET /api/user-level'] = aLevel({ currentXp: 120 });
    live.send({ type: 'rewards', xp: 20, gems: 0, milestones: [] });
    expect(await findChip(120)).toHaveTextContent('+20 XP');
    expect(await findChip(120)).toHaveAccessibleName('+20 XP, now 120 XP: Challenge Arena');
    api.answers['GET /api/user-level'] = aLevel({ currentXp: 130 });
    live.send({ type: 'rewards', xp: 10, gems: 1, milestones: [] });
    await findChip(130);
    expect(announced()).toHaveTextContent('+30 XP');
    expect(milestones()).toBeEmptyDOMElement();

    await passTime(4000);
    expect(await findChip(130)).toHaveTextContent(/^130 XP$/);
    expect(announced()).toBeEmptyDOMElement();
  });

  it('celebrate each milestone once, for as long as it is being read', async () => {
    enableStrictMode();
    jest.useFakeTimers();
    const { api, user } = await openWith(990);

    api.answers['GET /api/user-level'] = aLevel({
      currentXp: 1050,
      currentLevel: 2,
      title: 'Explorer',
    });
    live.send({
      type: 'rewards',
      xp: 60,
      gems: 25,
      milestones: [
        { kind: 'quest', name: 'Page Turner' },
        { kind: 'level', name: 'Level 2' },
      ],
    });
    const both = /^Quest complete! Page TurnerLevel up! Level 2, Explorer$/;
    await waitFor(() => expect(milestones()).toHaveTextContent(both));

    await user.hover(screen.getByText('Level up!'));
    await passTime(20_000);
    expect(milestones()).toHaveTextContent(both);
    await user.unhover(screen.getByText('Level up!'));
    await passTime(8000);
    expect(milestones()).toBeEmptyDOMElement();
  });

  it('show after a gap in the connection', async () => {
    const { api, press } = await openWith(990);

    setTabVisible(false);
    api.answers['GET /api/user-level'] = aLevel({ currentXp: 1010, currentLevel: 2 });
    setTabVisible(true);
    live.accept();

    await waitFor(() => expect(announced()).toHaveTextContent('+20 XP'));
    expect(milestones()).toHaveTextContent('Level up!');
    await press('Dismiss the celebration');
    expect(milestones()).toBeEmptyDOMElement();
  });

  it("are not made of another account's XP", async () => {
    const { api } = await openWith(100);

    api.answers['GET /api/auth/user'] = aUser({ id: 'ben', firstName: 'Ben' });
    live.send({ type: 'account' });
    api.answers['GET /api/user-level'] = aLevel({ currentXp: 2000, currentLevel: 3 });

    await screen.findByRole('link', { name: 'Ben (your profile)' });
    await findChip(2000);
    expect(announced()).toBeEmptyDOMElement();
    expect(milestones()).toBeEmptyDOMElement();
  });
});
