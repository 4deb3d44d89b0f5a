import { screen, waitFor, within } from '@testing-library/react';
import {
  address,
  aLevel,
  findHeading,
  findRegion,
  findToast,
  live,
  noContent,
  openApp,
  refusal,
  type Answers,
} from '../../testing';
import { aLeaderboard, anXpEntry, aMode, aQuest, aTry } from '../../testing/rewards-fixtures';

const xpHistoryFrom = (offset: number) => `GET /api/xp-ledger?limit=10&offset=${offset}`;
const WEEKLY = 'GET /api/leaderboard?period=weekly';

const openChallenges = (query: string, answers: Answers) =>
  openApp(`/challenges${query}`, { [xpHistoryFrom(0)]: [], ...answers });

const findCard = (name: string) => screen.findByRole('article', { name });
const findButton = (name: string | RegExp) => screen.findByRole('button', { name });

describe('the arena', () => {
  it('shows the level, and the way to the next', async () => {
    openChallenges('', {
      'GET /api/user-level': aLevel({
        currentLevel: 2,
        currentXp: 1250,
        xpToNextLevel: 750,
        gems: 41,
        title: 'Explorer',
      }),
    });

    expect(await screen.findByRole('region', { name: 'Your level' })).toHaveTextContent(
      /Level 2.*Explorer.*41 gems.*1,250 XP.*750 XP to level 3/,
    );
    expect(screen.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '25');
  });

  it('offers to repeat a load that failed', async () => {
    const { api, press } = openChallenges('', {
      'GET /api/weekly-quests': refusal(500, 'internal'),
    });
    await findHeading('We could not load the quests');

    api.answers['GET /api/weekly-quests'] = [aQuest()];
    await press('Try again');

    expect(await findCard('Page Turner')).toBeVisible();
  });
});

describe('a quest', () => {
  const at = (currentProgress: number) =>
    aQuest({ userProgress: { currentProgress, isCompleted: currentProgress === 3 } });

  it('is joined, advances and is completed', async () => {
    const { api, press } = openChallenges('', {
      'GET /api/weekly-quests': [aQuest()],
      'POST /api/join-quest': at(0),
    });
    const card = await findCard('Page Turner');
    expect(card).toHaveTextContent(/Easy · Skill.*\+60 XP.*\+5 gems.*3 days left/);

    api.answers['GET /api/weekly-quests'] = [at(0)];
    await press('Join Quest');
    await findToast('Quest Joined!');
    expect(await findButton('In Progress...')).toBeDisabled();
    expect(api.listBodies('POST /api/join-quest')).toEqual([{ questId: 'sections' }]);
    await waitFor(() => expect(card).toHaveFocus());

    api.answers['GET /api/weekly-quests'] = [at(3)];
    live.send({ type: 'quests' });
    expect(await findButton('Completed')).toBeDisabled();
    expect(card).toHaveTextContent('3 of 3');
    expect(card).not.toHaveTextContent('left');
  });

  it.each([
    ['section', '/courses'],
    ['review-day', '/review'],
  ] as const)('that counts a %s leads to %s', async (deed, path) => {
    openChallenges('', { 'GET /api/weekly-quests': [{ ...at(1), deed }] });

    expect(within(await findCard('Page Turner')).getByRole('link')).toHaveAttribute('href', path);
  });

  it("that is over gives way to this week's, with the server's reason", async () => {
    const { api, press } = openChallenges('', {
      'GET /api/weekly-quests': [aQuest()],
      'POST /api/join-quest': refusal(404, 'not_found', 'This quest is over'),
    });
    await findCard('Page Turner');

    api.answers['GET /api/weekly-quests'] = [aQuest({ id: 'days', title: 'Regular' })];
    await press('Join Quest');

    expect(await findToast('This quest is over')).toBeVisible();
    expect(await findCard('Regular')).toBeVisible();
  });
});

describe('a challenge mode', () => {
  it('that ran out is started again, and shows each requirement', async () => {
    const { api, press } = openChallenges('?tab=modes', {
      'GET /api/challenge-modes': [aMode({ userChallenge: aTry({ isExpired: true }) })],
      'POST /api/start-challenge': aMode({ userChallenge: aTry() }),
    });
    const card = await findCard('Sprint');
    expect(card).toHaveTextContent(/1\.5× XP.*\+65 XP.*Time ran out at 4 of 5/);

    api.answers['GET /api/challenge-modes'] = [aMode({ userChallenge: aTry() })];
    await press('Start Challenge');

    await findToast('Challenge Started!');
    expect(await within(card).findByRole('progressbar')).toHaveAttribute('aria-valuenow', '80');
    expect(card).toHaveTextContent(/Finish 4 sections 4 of 4.*Pass a quiz 0 of 1.*1 day left/);
    expect(api.listBodies('POST /api/start-challenge')).toEqual([{ challengeId: 'sprint' }]);
  });

  it.each([
    [{ minLevel: 3 }, /Opens at level 3/],
    [{ achievable: false }, /Too little of the course/],
  ])('with %j says why it cannot be started', async (changes, reason) => {
    openChallenges('?tab=modes', { 'GET /api/challenge-modes': [aMode(changes)] });

    const start = await findButton('Start Challenge');
    expect(start).toBeDisabled();
    expect(start).toHaveAccessibleDescription(reason);
  });
});

describe('the leaderboard', () => {
  const me = { rank: 73, displayName: 'Ana S.', xp: 1200, visible: true };

  it('keeps its period in the address, and tells a rank that is not on the list', async () => {
    const { user, press } = openChallenges('', {
      [WEEKLY]: aLeaderboard(),
      'GET /api/leaderboard?period=all-time': aLeaderboard({
        entries: [{ rank: 1, displayName: 'Ben O.', xp: 5000, isMe: false }],
        me,
      }),
    });
    await user.click(await screen.findByRole('tab', { name: 'Leaderboard' }));
    await findHeading('Nobody is ranked yet');

    await press('All time');

    expect(await screen.findByRole('row', { name: '1 Ben O. 5,000' })).toBeVisible();
    expect(screen.getByText('You are number 73, with 1,200 XP in all')).toBeVisible();
    expect(address()).toBe('/challenges?tab=leaderboard&period=all-time');
  });

  it('can be left', async () => {
    const { api, press } = openChallenges('?tab=leaderboard', {
      [WEEKLY]: aLeaderboard({ entries: [{ ...me, isMe: true }], me }),
      'PUT /api/leaderboard/visibility': noContent,
    });
    await screen.findByRole('rowheader', { name: /Ana S\..*\(you\)/ });

    api.answers[WEEKLY] = aLeaderboard({ me: { ...me, rank: null, visible: false } });
    await press('Hide me');

    expect(await findButton('Show me')).toBeVisible();
    expect(screen.queryByRole('table')).not.toBeInTheDocument();
    expect(api.listBodies('PUT /api/leaderboard/visibility')).toEqual([{ visible: false }]);
  });
});

describe('a streak freeze', () => {
  const holding = (held: number, gems: number) =>
    aLevel({ gems, freezes: { held, most: 2, price: 30 } });

  it('is bought while the gems last', async () => {
    const { api, press } = openChallenges('', {
      'GET /api/user-level': holding(0, 59),
      'POST /api/streak-freezes': holding(1, 29),
    });
    await screen.findByText('0 of 2 held');

    api.answers['GET /api/user-level'] = holding(1, 29);
    await press('Buy a freeze for 30 gems');

    await screen.findByText('1 of 2 held');
    expect(api.writes).toEqual(['POST /api/streak-freezes']);
    expect(await findButton(/^Buy a freeze/)).toHaveAccessibleDescription('You need 1 more gem.');
  });

  it('is not sold to someone who holds the most', async () => {
    openChallenges('', { 'GET /api/user-level': holding(2, 100) });

    expect(await findButton(/^Buy a freeze/)).toBeDisabled();
  });
});

describe('the XP history', () => {
  it('grows by pages until one is short, and outlasts one that fails', async () => {
    const { api, press } = openChallenges('', {
      [xpHistoryFrom(0)]: Array.from({ length: 10 }, () => anXpEntry()),
      [xpHistoryFrom(10)]: refusal(503, 'unavailable', 'Try again shortly'),
    });
    const history = await findRegion('XP history');
    await press('Show more');
    expect(await history.findByRole('alert')).toHaveTextContent('Try again shortly');

    api.answers[xpHistoryFrom(10)] = [
      anXpEntry({ kind: 'freeze', xp: 0, gems: -30, description: 'Bought a freeze' }),
    ];
    await press('Show more');

    await history.findByText('Bought a freeze');
    expect(
      history
        .getAllByRole('listitem')
        .slice(9)
        .map((item) => item.textContent),
    ).toEqual(['Passed the quiz of BasicsMar 2, 2027+50 XP', 'Bought a freezeMar 2, 2027−30 gems']);
    expect(history.queryByRole('button', { name: 'Show more' })).not.toBeInTheDocument();
  });
});
