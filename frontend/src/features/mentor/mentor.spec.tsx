import { jest } from '@jest/globals';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import {
  address,
  enableStrictMode,
  findToast,
  live,
  noConnection,
  noContent,
  refusal,
  unauthorized,
} from '../../testing';
import { page } from '../../shared/lib/page';
import { findDialog } from '../../testing/dialogs';
import { aTool } from '../../testing/member-fixtures';
import { anAnswer, anExchange, CHAT, MESSAGES, openChat } from '../../testing/mentor-fixtures';

const APOLOGY =
  "I apologize, but I'm having trouble connecting right now. Please try again in a moment.";
const QUOTE = 'A person checks every draft.';
const START = { type: 'start', id: 'a1' };
const EARLIER = { [MESSAGES]: anExchange('Who checks?') };

const text = (text: string) => ({ type: 'text', text });
const input = () => screen.getByLabelText('Your question');
const questions = () =>
  screen.queryAllByText('You asked:').map((label) => label.nextSibling?.textContent);
const isAnnounced = (element: HTMLElement) =>
  element.closest('[aria-live]')?.getAttribute('aria-live') === 'polite';

describe('asking the mentor', () => {
  it.each([
    ['/', /plan your next step/],
    ['/courses', /^Choosing a module/],
    ['/tools', /^Looking for a tool/],
    ['/analytics', /make sense of your progress/],
    ['/nowhere', /using AI in your business/],
  ])('begins on %s with its own welcome', async (path, welcome) => {
    const { chat } = await openChat(path);

    expect(await chat.findByText(welcome)).toBeVisible();
  });

  it('says which section is being read, and offers what to ask next', async () => {
    const { chat, press, finish, api } = await openChat('/module/basics?section=drafts');
    const welcome = await chat.findByText(/You are reading "About drafts" in The Basics/);

    await press('Give me an example');
    await finish();
    await press('Tell me more');

    const context = {
      currentPage: '/module/basics',
      currentModule: 'basics',
      currentSection: 'drafts',
    };
    expect(api.listBodies(CHAT)).toEqual([
      { message: 'Give me an example', context },
      { message: 'Tell me more', context },
    ]);
    expect(welcome).not.toBeInTheDocument();
    expect(input()).toHaveFocus();
  });

  it('sends on Enter, but not blank, composing, with Shift or while a reply is pending', async () => {
    const { chat, user, api } = await openChat();
    const send = chat.getByRole('button', { name: 'Send' });

    await user.keyboard(' {Enter}');
    expect(send).toBeDisabled();
    await user.keyboard('a{Shift>}{Enter}{/Shift}b');
    fireEvent.keyDown(input(), { key: 'Enter', isComposing: true });
    fireEvent.keyDown(input(), { key: 'Enter', keyCode: 229 });
    expect(api.listBodies(CHAT)).toEqual([]);

    await user.keyboard('{Enter}c{Enter}');
    expect(api.listBodies(CHAT)).toMatchObject([{ message: 'a\nb' }]);
    expect(send).toBeDisabled();
    expect(input()).toHaveValue('c');
    expect(input()).toHaveFocus();
  });

  it('takes 2000 characters at most', async () => {
    const { fill } = await openChat();
    await fill({ 'Your question': 'a'.repeat(2001) });

    expect(input()).toHaveAccessibleDescription('2000 of 2000 characters');
  });

  it('streams in silence, then announces the answer that replaces the stream', async () => {
    const { chat, ask, stream, finish } = await openChat();
    await ask('Who checks?');
    expect(chat.getByText('Your mentor is typing...')).toBeInTheDocument();

    await stream.send(START, text('Nobody '), text('needs'));
    expect(isAnnounced(await chat.findByText('Nobody needs'))).toBe(false);
    const region = chat.getByRole('article').querySelector('[aria-live=polite]');

    await finish({ fallback: 'model_failed' });
    await waitFor(() => expect(region).toHaveTextContent(QUOTE));
    expect(region).toBeInTheDocument();
    expect(chat.queryByText(/Nobody|typing/)).not.toBeInTheDocument();
    expect(chat.getByText(/could not answer this time\. Quoted from the course\./)).toBeVisible();
  });

  it('stops, keeps what was written, and then shows what the server saved', async () => {
    const { chat, ask, stream, press, api } = await openChat();
    await ask('Who checks?');
    await stream.send(START, text('A person'));
    await press('Stop');

    expect(await chat.findByText(/^Stopped early\. Written by an AI model/)).toBeVisible();
    expect(chat.getByText('A person')).toBeVisible();
    expect(stream.request?.signal?.aborted).toBe(true);
    expect(input()).toHaveFocus();

    api.answers[MESSAGES] = anExchange('Who checks?', { message: 'A person does', stopped: true });
    live.send({ type: 'mentor' });
    await chat.findByText('A person does');
    expect(questions()).toEqual(['Who checks?']);
  });

  it('gives back a question that is stopped before the server has taken it', async () => {
    const { ask, press } = await openChat();
    await ask('Who checks?');
    await press('Stop');

    await waitFor(() => expect(input()).toHaveValue('Who checks?'));
    expect(questions()).toEqual([]);
  });

  it('shows an exchange once, though the server lists it while it is in flight', async () => {
    enableStrictMode();
    const earlier = anExchange('Why?', { id: 'a0', message: 'Because.' });
    const { chat, ask, stream, finish, api } = await openChat('/tools', { [MESSAGES]: earlier });
    await chat.findByText('Because.');
    await ask('Why?');

    const elsewhere = anExchange('And in the other tab?', { id: 'b1', message: 'This.' });
    api.answers[MESSAGES] = [...earlier, ...elsewhere, ...anExchange('Why?')];
    live.send({ type: 'mentor' });
    await chat.findByText('This.');
    const all = ['Why?', 'And in the other tab?', 'Why?'];
    expect(questions()).toEqual(all);

    await stream.send(START, text('So far'));
    await chat.findByText('So far');
    expect(chat.queryByText(QUOTE)).not.toBeInTheDocument();
    await finish({ message: 'So far, so good.' });
    await chat.findByText('So far, so good.');
    expect(questions()).toEqual(all);
  });

  it.each([
    ['no connection', noConnection, APOLOGY],
    ['a 503', () => refusal(503, 'unavailable'), APOLOGY],
    ['a 429', () => refusal(429, 'rate_limited', 'Wait a minute.'), 'Wait a minute.'],
    ['a 400', () => refusal(400, 'invalid', 'That is too long.'), 'That is too long.'],
  ])('can ask again after %s', async (_, failure, message) => {
    const { chat, ask, press, stream, finish, api } = await openChat('/tools', { [CHAT]: failure });
    await ask('Who checks?');
    expect(await chat.findByRole('alert')).toHaveTextContent(message);

    api.answers[CHAT] = stream.answer;
    await press('Try again');
    await finish();
    await chat.findByText(QUOTE);
    expect(questions()).toEqual(['Who checks?']);
    expect(chat.queryByRole('alert')).not.toBeInTheDocument();
  });

  it('signs in again after a 401', async () => {
    const leaveFor = jest.spyOn(page, 'leaveFor').mockReturnValue();
    const { ask } = await openChat('/tools', { [CHAT]: unauthorized });
    await ask('Who checks?');

    await findToast('Unauthorized');
    await waitFor(() => expect(leaveFor).toHaveBeenCalledWith('/api/login?returnTo=%2Ftools'));
  });
});

describe('the conversation', () => {
  it('has times, sources and tools', async () => {
    const citations = anAnswer().citations.flatMap((open) => [
      open,
      { ...open, moduleId: 'projects', title: 'Plans', locked: true },
    ]);
    const { chat, follow } = await openChat('/tools', {
      [MESSAGES]: anExchange('Who checks?', { citations, tools: [aTool()] }),
    });

    expect(await chat.findAllByText(/^Mar 2, 9:05\sAM$/)).toHaveLength(2);
    expect(isAnnounced(chat.getByText(QUOTE))).toBe(false);
    expect(chat.getByRole('link', { name: /^Plans .* Locked$/ })).toBeVisible();
    expect(chat.getByRole('link', { name: /^Drafter/ })).toHaveAttribute('target', '_blank');
    await follow('About drafts The Basics');
    expect(address()).toBe('/module/basics?section=drafts');
    expect(chat.getByText(QUOTE)).toBeVisible();
  });

  it('says when it could not be loaded, and tries again', async () => {
    const { chat, api, press } = await openChat('/tools', { [MESSAGES]: noConnection });
    expect(await chat.findByRole('alert')).toHaveTextContent('We could not load your conversation');

    Object.assign(api.answers, EARLIER);
    await press('Try again');
    expect(await chat.findByText(QUOTE)).toBeVisible();
  });

  it('takes a rating, takes it back, and rolls back one that is not saved', async () => {
    const RATE = 'PUT /api/ai-mentor/messages/a1/rating';
    const { chat, api, press } = await openChat('/tools', { ...EARLIER, [RATE]: noContent });
    const pressed = () =>
      chat.queryAllByRole('button', { pressed: true }).map(({ title }) => title);

    await press('Not helpful');
    await chat.findByText(/admins, without your name/);
    expect(pressed()).toEqual(['Not helpful']);

    let answer: ((response: Response) => void) | undefined;
    api.answers[RATE] = () => new Promise((resolve) => (answer = resolve));
    await press('Helpful');
    await waitFor(() => expect(pressed()).toEqual(['Helpful']));
    answer?.(refusal(503, 'unavailable'));
    await chat.findByText('Your rating could not be saved.');
    expect(pressed()).toEqual(['Not helpful']);

    api.answers[RATE] = noContent;
    await press('Not helpful');
    await waitFor(() => expect(pressed()).toEqual([]));
    expect(api.listBodies(RATE)).toEqual([{ rating: 'down' }, { rating: 'up' }, { rating: null }]);
  });

  it('is cleared only after a confirmation', async () => {
    const CLEAR = 'DELETE /api/ai-mentor/messages';
    const { chat, api, press } = await openChat('/tools', { ...EARLIER, [CLEAR]: noConnection });
    await press('Clear the conversation');
    await press('Keep it');
    expect(api.writes).toEqual([]);

    await press('Clear the conversation');
    await press('Clear');
    await (await findDialog('Clear the conversation?')).findByRole('alert');
    expect(questions()).toEqual(['Who checks?']);

    api.answers[CLEAR] = noContent;
    await press('Clear');
    await chat.findByText(/^Looking for a tool/);
    expect(questions()).toEqual([]);
    expect(input()).toHaveFocus();
  });
});

describe("the chat's window", () => {
  const dialog = () => screen.queryByRole('dialog', { name: 'AI Mentor' });

  it('keeps the draft and an answer in flight, whatever is done to it', async () => {
    const { ask, stream, finish, press, user } = await openChat();
    await ask('Who checks?');
    await stream.send(START, text('A person'));
    await user.keyboard('And');

    await press('Minimize');
    expect(screen.queryByRole('log')).not.toBeInTheDocument();
    await press('Expand');
    await press('Switch to the large window');
    expect(dialog()?.tagName).toBe('DIALOG');
    expect(screen.getByText('A person')).toBeVisible();

    await user.keyboard('{Escape}');
    expect(dialog()).toBeNull();
    expect(screen.getByRole('button', { name: 'AI Mentor' })).toHaveFocus();
    await finish();
    expect(isAnnounced(await screen.findByText('Your mentor has replied'))).toBe(true);

    await user.click(
      within(screen.getByRole('navigation', { name: 'Main' })).getByRole('link', {
        name: 'Courses',
      }),
    );
    await screen.findByRole('heading', { name: 'Learning Modules' });
    expect(screen.queryByText('Need help choosing?')).not.toBeInTheDocument();
    await press('AI Mentor');
    expect(await screen.findByText(QUOTE)).toBeVisible();
    expect(input()).toHaveValue('And');
    expect(screen.queryByText('Your mentor has replied')).not.toBeInTheDocument();
  });

  it('gives way to a lesson that is opened from the modal', async () => {
    const { press, follow } = await openChat('/tools', EARLIER);
    await press('Switch to the large window');
    await follow(/^About drafts/);

    expect(address()).toBe('/module/basics?section=drafts');
    expect(dialog()).toBeNull();
  });

  it('fills a phone, and does not raise its keyboard unasked', async () => {
    const { follow } = await openChat('/tools', EARLIER);
    jest.spyOn(window, 'matchMedia').mockReturnValue({ ...matchMedia(''), matches: true });
    act(() => void window.dispatchEvent(new Event('resize')));

    expect(dialog()?.tagName).toBe('DIALOG');
    expect(screen.getByRole('log')).toHaveFocus();
    await follow(/^About drafts/);
    expect(dialog()).toBeNull();
  });
});
