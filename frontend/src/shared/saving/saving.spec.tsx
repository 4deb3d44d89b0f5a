import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import {
  allRead,
  aRecord,
  aUser,
  enableStrictMode,
  findHeading,
  openApp,
  reconnect,
  refusal,
  TWO_COURSES,
} from '../../testing';
import { findDialog } from '../../testing/dialogs';
import { page } from '../lib/page';

const SAVE = 'POST /api/progress';
const RULES = { moduleId: 'basics', sectionIds: ['rules'] };
const DRAFTS = { moduleId: 'basics', sectionIds: ['drafts'] };
const notice = () => screen.getByRole('status', { name: 'Saving' });

async function markCompleteOffline() {
  const app = openApp('/module/basics', { [SAVE]: aRecord({ sectionIds: ['rules'] }) });
  await findHeading('Quiz Locked');
  app.api.online = false;
  await app.press('Mark Complete');
  await screen.findByText('Not saved yet');
  return app;
}

describe('work done on a dropped connection', () => {
  it('shows as unsaved, and is saved once and in order from another screen', async () => {
    enableStrictMode();
    const { api, press, follow } = await markCompleteOffline();
    await press('Next');
    await press('Mark Complete');
    await follow('Ana (your profile)');
    expect(notice()).toHaveTextContent('2 unsaved changes');

    reconnect(api);

    await waitFor(() => expect(notice()).toBeEmptyDOMElement());
    expect(api.listBodies(SAVE)).toEqual([RULES, DRAFTS]);
  });

  it('is saved to its own module while another course is on screen', async () => {
    (await markCompleteOffline()).close();

    const { api } = openApp('/courses?course=bread', {
      ...TWO_COURSES,
      [SAVE]: aRecord({ sectionIds: ['rules'] }),
    });

    await screen.findByRole('article', { name: 'The Starter' });
    await waitFor(() => expect(notice()).toBeEmptyDOMElement());
    expect(api.listBodies(SAVE)).toEqual([RULES]);
  });

  it('is saved after a reload', async () => {
    (await markCompleteOffline()).close();

    const { api } = openApp('/courses', { [SAVE]: aRecord() });

    await waitFor(() => expect(api.listBodies(SAVE)).toEqual([RULES]));
    await waitFor(() => expect(localStorage).toHaveLength(0));
  });

  it('is not given to another account that has signed in meanwhile', async () => {
    const { api } = await markCompleteOffline();
    api.answers['GET /api/auth/user'] = aUser({ id: 'ben', firstName: 'Ben' });

    reconnect(api);

    await screen.findByRole('link', { name: 'Ben (your profile)' });
    expect(api.listBodies(SAVE)).toEqual([]);
    expect(Object.values(localStorage).join()).toContain('"kind":"section"');
  });

  it('is kept in memory when localStorage is full', async () => {
    jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    const { api } = await markCompleteOffline();

    reconnect(api);

    await waitFor(() => expect(api.listBodies(SAVE)).toEqual([RULES]));
  });

  it.each([
    ["a proxy's page", new Response('<h1>Bad Gateway</h1>', { status: 502 })],
    ["a Wi-Fi portal's page", new Response('<h1>Accept our terms</h1>')],
    ["a fault of the server's", refusal(500, 'internal')],
  ])('is tried again by itself after %s', async (_, answer) => {
    const { api, press } = openApp('/module/basics', { [SAVE]: answer });
    await press('Mark Complete');
    await screen.findByText('Not saved yet');

    Object.assign(api.answers, { [SAVE]: allRead(), 'GET /api/progress': [allRead()] });

    expect(await screen.findByText('Section completed')).toBeVisible();
  });

  it('is dropped, with the reason, when the server refuses it', async () => {
    const { api } = await markCompleteOffline();
    api.answers[SAVE] = refusal(400, 'invalid_input', '', { sectionIds: 'Unknown' });

    reconnect(api);

    expect(await screen.findByText('That section is no longer part of the module.')).toBeVisible();
    expect(notice()).toBeEmptyDOMElement();
  });
});

describe('logging out', () => {
  const watchLeaving = () => jest.spyOn(page, 'leaveFor').mockImplementation(() => undefined);

  it('saves first, and asks nothing if that works', async () => {
    const leave = watchLeaving();
    const { api, follow } = await markCompleteOffline();
    api.online = true;

    await follow('Logout');

    await waitFor(() => expect(leave).toHaveBeenCalledWith('/api/logout'));
    expect(api.listBodies(SAVE)).toEqual([RULES]);
  });

  it('warns of unsaved work, and keeps it for the next sign-in', async () => {
    const leave = watchLeaving();
    const { follow, press, close } = await markCompleteOffline();

    await follow('Logout');
    const dialog = await findDialog('Log out with unsaved work?');
    expect(dialog.getByText(/We could not save 1 change yet/)).toBeVisible();
    expect(leave).not.toHaveBeenCalled();
    await press('Log out anyway');
    expect(leave).toHaveBeenCalledWith('/api/logout');
    close();

    const { api } = openApp('/courses', { [SAVE]: aRecord() });
    await waitFor(() => expect(api.listBodies(SAVE)).toEqual([RULES]));
  });
});
