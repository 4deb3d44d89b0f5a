import type { Note } from '@academy/api-types';
import { screen, waitFor } from '@testing-library/react';
import {
  address,
  findHeading,
  findRegion,
  findToast,
  live,
  noContent,
  openApp,
  reconnect,
  refusal,
} from '../../testing';
import { findDialog } from '../../testing/dialogs';
import { aNote, aQuote } from '../../testing/note-fixtures';

const LIST = 'GET /api/notes?moduleId=basics';
const ADD = 'POST /api/modules/basics/sections/rules/notes';
const CHANGE = 'PUT /api/notes/first';

function openLesson(...notes: Note[]) {
  const app = openApp('/module/basics', {
    [LIST]: notes,
    [ADD]: (body: Partial<Note>) => {
      const added = aNote({ ...body, id: 'added' });
      app.api.answers[LIST] = [...notes, added];
      return added;
    },
  });
  return app;
}

async function select(words: string) {
  const node = (await screen.findByText('The text of rules.')).firstChild as Text;
  const start = node.data.indexOf(words);
  // The bar listens from when the lesson has been read.
  await screen.findByText('Or select words to highlight them.');
  getSelection()?.setBaseAndExtent(node, start, node, start + words.length);
  document.dispatchEvent(new Event('selectionchange'));
  await screen.findByRole('group', { name: 'Selected words' });
}

const dialogHasClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

// jsdom has no layout.
beforeAll(() => Object.assign(Range.prototype, { getClientRects: () => [] }));
afterAll(() => Reflect.deleteProperty(Range.prototype, 'getClientRects'));

describe('notes in a lesson', () => {
  it('highlights the selected words by keyboard', async () => {
    const { api, user } = openLesson();
    await select('text of ');

    await user.keyboard('{Tab}{Enter}');

    expect((await findRegion('Your notes')).getByText('text of')).toBeVisible();
    await waitFor(() =>
      expect(api.listBodies(ADD)).toEqual([
        { highlight: aQuote('text of', 'The ', ' rules.'), text: '' },
      ]),
    );
    expect(screen.getByRole('article')).toHaveFocus();
  });

  it('saves a highlight when the connection returns', async () => {
    const { api, press } = openLesson();
    await select('text');
    api.online = false;

    await press('Highlight');

    await findToast('Highlight not saved yet');
    await screen.findByText('Not saved yet');
    reconnect(api);

    await waitFor(() => expect(Object.keys(localStorage).join()).not.toContain('note-draft'));
    expect(api.listBodies(ADD)).toHaveLength(1);
  });

  it('keeps typed text through a failed save and a reload', async () => {
    const first = openLesson();
    await first.press('Add a note');
    await first.fill({ 'Your note': 'Ask the bank.' });
    first.api.online = false;
    await first.press('Save');
    await screen.findByText(/kept on this device/);
    await first.fill({ 'Your note': 'Ask the bank today.' });
    first.close();

    const { api, press } = openLesson();
    await screen.findByText('Not saved yet');
    await press('Edit');
    await press('Save');

    await dialogHasClosed();
    expect(api.listBodies(ADD)).toEqual([{ highlight: null, text: 'Ask the bank today.' }]);
    expect(screen.getByText('Ask the bank today.')).toBeVisible();
    expect(Object.keys(localStorage).join()).not.toContain('note-draft');
  });

  it.each([
    ['Keep both', 'Ask Ben.\n\nAsk Cy.'],
    [undefined, 'Ask Cy.'],
  ])('shows a stale tab the newer text, and saves after %s', async (choice, text) => {
    const { api, press, fill } = openLesson(aNote());
    await press('Edit');
    await fill({ 'Your note': 'Ask Cy.' });
    api.answers[LIST] = [aNote({ text: 'Ask Ben.', version: 2 })];
    api.answers[CHANGE] = () => refusal(409, 'stale_version');
    await press('Save');
    await (await findDialog('Edit note')).findByText('Ask Ben.');
    await waitFor(() => expect(screen.getByLabelText('Your note')).not.toHaveAttribute('readonly'));
    expect(screen.queryByRole('alert')).toBeNull();

    api.answers[CHANGE] = aNote({ text, version: 3 });
    if (choice) await press(choice);
    await press(choice ? 'Save' : 'Replace it');

    await dialogHasClosed();
    expect(api.listBodies(CHANGE)).toEqual([
      { text: 'Ask Cy.', version: 1 },
      { text, version: 2 },
    ]);
  });

  it('saves a change as a new note if the old one was deleted meanwhile', async () => {
    const { api, press, fill } = openLesson(aNote());
    await press('Edit');
    await fill({ 'Your note': 'Ask Cy.' });

    await press('Save');

    await dialogHasClosed();
    expect(api.listBodies(ADD)).toEqual([{ highlight: null, text: 'Ask Cy.' }]);
  });

  it('asks before it deletes', async () => {
    const { api, user, press } = openLesson(aNote());
    await press('Delete');
    const dialog = await findDialog('Delete this note?');
    Object.assign(api.answers, { 'DELETE /api/notes/first': noContent, [LIST]: [] });

    await user.click(dialog.getByRole('button', { name: 'Delete' }));

    await dialogHasClosed();
    expect(screen.queryByText('Ask Ana.')).toBeNull();
  });

  it('follows a live notice, and remarks only on words that are gone', async () => {
    const { api } = openLesson(aNote({ highlight: aQuote('text of') }));
    const notes = await findRegion('Your notes');
    expect(notes.queryByText(/no longer/)).toBeNull();

    api.answers[LIST] = [
      aNote({ highlight: aQuote('Old words') }),
      aNote({ id: 'b', sectionId: 'drafts' }),
    ];
    live.send({ type: 'notes' });

    await notes.findByText('These words are no longer in the lesson.');
    expect(notes.getByRole('listitem')).toHaveTextContent('Old wordsAsk Ana.');
  });
});

const NOTES = [
  aNote({ id: 'a', moduleId: 'removed', text: 'Café prices' }),
  aNote({ id: 'b', sectionId: 'removed', text: 'Old section' }),
  aNote({ id: 'c', sectionId: 'drafts', highlight: aQuote('The café'), text: '' }),
  aNote({ id: 'd' }),
];

describe('the notes page', () => {
  it('lists notes in the order of the course, with those whose place is gone', async () => {
    openApp('/notes', { 'GET /api/notes': NOTES });
    await screen.findByText('4 notes');

    expect(screen.getAllByRole('heading').map(({ textContent }) => textContent)).toEqual([
      'Notes',
      'The Basics',
      'About rules',
      'About drafts',
      'From sections that are no longer in the module',
      'From modules that are no longer in the course',
    ]);
    expect(screen.getAllByRole('link', { name: /^Open in the lesson/ })).toHaveLength(2);
  });

  it('searches notes and quotations without accents, and links to the place', async () => {
    const { fill, follow } = openApp('/notes', { 'GET /api/notes': NOTES });

    await fill({ 'Search your notes': 'CAFE' });
    await screen.findByText('2 notes');
    await waitFor(() => expect(address()).toBe('/notes?q=CAFE'));
    await follow(/^Open in the lesson/);

    await findHeading('The Basics');
    expect(address()).toBe('/module/basics?section=drafts&note=c');
  });
});

it('finds notes in the search dialog', async () => {
  const { user } = openApp('/courses', {
    'GET /api/search?q=ask': { lessons: [], tools: [] },
    'GET /api/notes?search=ask': NOTES,
  });
  await findHeading('Learning Modules');
  await user.keyboard('{Control>}k{/Control}');
  await findDialog('Search');

  await user.keyboard('ask');

  expect(
    (await screen.findAllByRole('option')).map((option) => option.getAttribute('href')),
  ).toEqual([
    '/module/basics?section=rules&note=d',
    '/module/basics?section=drafts&note=c',
    '/notes?q=ask',
    '/notes?q=ask',
  ]);
});
