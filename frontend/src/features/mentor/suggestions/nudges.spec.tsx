import { jest } from '@jest/globals';
import { screen, within } from '@testing-library/react';
import {
  allRead,
  aModule,
  anOpenAttempt,
  aRecord,
  aSection,
  aUser,
  findHeading,
  live,
  openApp,
  passTime,
  someStats,
  type Answers,
} from '../../../testing';
import { findDialog } from '../../../testing/dialogs';
import { FakeStream } from '../../../testing/fake-stream';
import { CHAT, openChat } from '../../../testing/mentor-fixtures';

const ATTEMPT = 'GET /api/modules/basics/quiz-attempts/latest';

const bubble = () => screen.queryByRole('group', { name: 'Tip from your mentor' });
const button = () => screen.getByRole('button', { name: 'AI Mentor' });
const hasDot = () => button().title === 'Your mentor has a suggestion';

/** Leaves the clock where the screen has loaded, so that the delays can be counted from there. */
async function arrive(path: string, answers?: Answers) {
  const app = openApp(path, answers);
  for (let round = 0; round < 20; round++) await passTime(1);
  return app;
}

beforeEach(() => {
  jest.useFakeTimers();
});

describe('the hint and the popup', () => {
  it('greet a new learner one after the other, without taking the focus', async () => {
    await arrive('/');
    await passTime(2900);
    expect(bubble()).toHaveTextContent('Meet your mentor');
    expect(hasDot()).toBe(true);

    await passTime(100);
    expect(bubble()).toHaveTextContent('Not sure where to begin?');
    expect(screen.queryByText('Meet your mentor')).not.toBeInTheDocument();
    expect(document.body).toHaveFocus();
  });

  it('stay dismissed, for that learner alone', async () => {
    const first = await arrive('/');
    await first.press('Dismiss the tip');
    await passTime(3000);
    expect(bubble()).toBeNull();
    expect(hasDot()).toBe(false);
    expect(button()).toHaveFocus();
    first.close();

    const second = await arrive('/');
    await passTime(3000);
    expect(bubble()).toBeNull();
    second.close();

    await arrive('/', { 'GET /api/auth/user': aUser({ id: 'ben' }) });
    expect(bubble()).toBeInTheDocument();
  });

  it("open the chat and ask when the popup's action is taken", async () => {
    const { press, api } = await arrive('/', { [CHAT]: new FakeStream().answer });
    await passTime(3000);
    await press('Show me where');

    const chat = await findDialog('AI Mentor');
    expect(await chat.findByRole('heading', { name: /What should I do next/ })).toBeVisible();
    expect(api.listBodies(CHAT)).toMatchObject([{ message: 'What should I do next?' }]);
    expect(bubble()).toBeNull();
  });

  it.each([
    ['/courses', null, true],
    ['/courses', '2027-03-01T10:00:00.000Z', false],
    ['/', null, false],
  ])('on %s, with progress and a last chat of %s, hint: %s', async (path, last, isShown) => {
    await arrive(path, {
      'GET /api/auth/user': aUser({ lastMentorInteraction: last }),
      'GET /api/progress': [aRecord({ progressPercentage: 40 })],
    });
    await passTime(3000);

    expect(bubble() !== null).toBe(isShown);
    expect(hasDot()).toBe(false);
  });

  it.each([
    ['/module/basics', 'The Basics', 'Ready for the quiz?'],
    ['/', /^Welcome/, '3 days in a row!'],
  ])('keep away from %s while a quiz attempt is open', async (path, heading, title) => {
    const { api } = await arrive(path, {
      'GET /api/progress': [allRead()],
      'GET /api/stats': someStats({ currentStreak: 3 }),
      [ATTEMPT]: anOpenAttempt(),
    });
    await findHeading(heading);
    await passTime(3000);
    expect(bubble()).toBeNull();
    expect(hasDot()).toBe(false);

    api.answers[ATTEMPT] = null;
    live.send({ type: 'progress' });
    await passTime(100);
    await passTime(3000);
    expect(bubble()).toHaveTextContent(title);
  });
});

describe('the suggestion panel', () => {
  const panel = () => screen.queryByRole('list', { name: 'Suggestions' });

  it('shows the first two, cut to 60 characters', async () => {
    const section = {
      ...aSection('rules'),
      title: 'Rules, predictions and drafts, and which is which',
    };
    const { chat } = await openChat('/module/basics', {
      'GET /api/modules/basics': aModule({ content: { sections: [section] } }),
      'GET /api/stats': someStats({ currentStreak: 3 }),
    });

    await chat.findByText('I can take you through "Rules, predictions and drafts, and w...');
    const items = within(chat.getByRole('list', { name: 'Suggestions' })).getAllByRole('listitem');
    expect(items).toHaveLength(2);
    expect(items[1]).toHaveTextContent('3 days in a row!');
  });

  it.each(['/onboarding', '/checkout'])('is empty on %s', async (path) => {
    const { chat } = await openChat(path, {
      'GET /api/onboarding': null,
      'GET /api/stats': someStats({ currentStreak: 3 }),
    });

    await chat.findByText(/^Hi! I am your AI mentor/);
    expect(panel()).toBeNull();
  });

  it('offers help after five minutes without a chat', async () => {
    const { ask, finish } = await openChat();
    await passTime(200_000);
    await ask('Who checks?');
    await finish();

    await passTime(299_999);
    expect(panel()).toBeNull();
    await passTime(1);
    expect(panel()).toHaveTextContent('Stuck on something?');
  });
});
