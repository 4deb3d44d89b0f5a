import { screen, waitFor } from '@testing-library/react';
import { aUser, noConnection, noContent, openApp } from '../../../testing';
import { anExchange, MESSAGES, openChat } from '../../../testing/mentor-fixtures';

const LIST = 'GET /api/ai-mentor/staff-questions';
const SEND = 'POST /api/ai-mentor/staff-questions';
const OFFER = { name: 'Ask the instructor' };
const GAP = anExchange('and for a café?', { isGap: true });
const WAITING = {
  id: 'q1',
  messageId: 'a1',
  question: 'Which flour suits a café?',
  askedAt: '2021-03-02T09:06:00.000Z',
  replies: [],
  isUnread: false,
};

const open = (answers, hasAccess = true) =>
  openChat('/tools', { 'GET /api/auth/user': aUser({ hasAccess }), ...answers });

it('offers the instructor only after a thumbs down, if the mentor had an answer', async () => {
  const { chat, press } = await open({
    [MESSAGES]: anExchange('Who checks?'),
    'PUT /api/ai-mentor/messages/a1/rating': noContent,
  });
  await chat.findByText('Who checks?');
  expect(chat.queryByRole('button', OFFER)).toBeNull();

  await press('Not helpful');
  expect(await chat.findByRole('button', OFFER)).toHaveAccessibleDescription(
    /get “ ?Who checks\? ?” and your name/,
  );
});

it('does not offer it to someone without the course', async () => {
  const { chat } = await open({ [MESSAGES]: GAP }, false);
  await chat.findByText('and for a café?');
  expect(chat.queryByRole('button', OFFER)).toBeNull();
});

it('keeps a new wording through a lost connection and a closed chat, and sends it', async () => {
  const { api, fill, press } = await open({ [MESSAGES]: GAP, [SEND]: noConnection });
  await press('Reword it');
  await fill({ 'Your question for the instructor': WAITING.question });
  await press('Ask the instructor');
  await screen.findByRole('alert');

  await press('AI Mentor');
  await press('AI Mentor');
  Object.assign(api.answers, { [SEND]: WAITING, [LIST]: [WAITING] });
  await press('Ask the instructor');
  await screen.findByText('Sent to the instructor.');
  expect(api.listBodies(SEND).at(-1)).toEqual({ messageId: 'a1', question: WAITING.question });
});

it('marks the button until an answer is read, and shows it in a cleared chat', async () => {
  const READ = 'PUT /api/ai-mentor/staff-questions/q1/read';
  const answered = { ...WAITING, replies: [{ text: 'Use **rye**.', at: WAITING.askedAt }] };
  const { api, press } = openApp('/tools', {
    [LIST]: [{ ...answered, isUnread: true }],
    [READ]: noContent,
  });
  await screen.findByText('The instructor has replied');

  api.answers[LIST] = [answered];
  await press('AI Mentor');
  await screen.findByText('rye');
  await waitFor(() => {
    expect(screen.queryByText('The instructor has replied')).toBeNull();
  });
  expect(api.listBodies(READ)).toEqual([{ count: 1 }]);
});
