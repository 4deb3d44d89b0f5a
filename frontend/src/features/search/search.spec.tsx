import type { SearchResults } from '@academy/api-types';
import { screen, waitFor } from '@testing-library/react';
import { address, enableStrictMode, findHeading, live, noConnection, openApp } from '../../testing';
import { findDialog } from '../../testing/dialogs';
import { aTool } from '../../testing/member-fixtures';

const SEARCH = 'GET /api/search?q=draft';

const results: SearchResults = {
  lessons: [
    {
      moduleId: 'projects',
      moduleTitle: 'First Projects',
      sectionId: 'rules',
      title: 'Drafting a plan',
      locked: true,
      excerpt: null,
    },
    {
      moduleId: 'basics',
      moduleTitle: 'The Basics',
      sectionId: 'drafts',
      title: 'About drafts',
      locked: false,
      excerpt: 'A person checks every draft.',
    },
  ],
  tools: [aTool({ name: 'Scribe' })],
};

async function searchForDraft(answer: object = results) {
  const app = openApp('/courses', { [SEARCH]: answer });
  await findHeading('Learning Modules');
  await app.user.keyboard('{Control>}k{/Control}');
  await findDialog('Search');
  await app.user.keyboard('draft');
  return app;
}

const activeOption = () =>
  document.getElementById(screen.getByRole('combobox').getAttribute('aria-activedescendant') ?? '');

describe('search', () => {
  it('lists lessons and tools, and marks what is locked', async () => {
    const { api } = await searchForDraft();

    const [locked, open, tool] = await screen.findAllByRole('option');
    expect(locked).toHaveTextContent(/^Drafting a plan First Projects · Locked$/);
    expect(open).toHaveTextContent('A person checks every draft.');
    expect(tool).toHaveAttribute('href', 'https://drafter.example/');
    expect(api.listBodies('GET /api/search?q=d')).toEqual([]);
  });

  it('goes round with the arrows, and lands on the section with Enter', async () => {
    enableStrictMode();
    const { user } = await searchForDraft();
    await screen.findByText('3 results');

    await user.keyboard('{ArrowUp}');
    expect(activeOption()).toHaveTextContent('Scribe');
    await user.keyboard('{ArrowDown}{ArrowDown}{Enter}');

    const section = await screen.findByRole('article', { name: 'About drafts' });
    await waitFor(() => expect(section).toHaveFocus());
    expect(address()).toBe('/module/basics?section=drafts');
    expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
  });

  it('links to the passage that matched', async () => {
    const passage = { from: 'A person', to: 'every draft' };
    await searchForDraft({ lessons: [{ ...results.lessons[1], passage }], tools: [] });

    expect(await screen.findByRole('option')).toHaveAttribute(
      'href',
      '/module/basics?section=drafts&from=A+person&to=every+draft',
    );
  });

  it('puts a tool first when it is its name that is typed', async () => {
    await searchForDraft({ ...results, tools: [aTool({ name: 'Drafter' })] });

    const [first] = await screen.findAllByRole('option');
    expect(first).toHaveTextContent('Drafter');
    expect(activeOption()).toBe(first);
  });

  it('does not open a result of what was typed before', async () => {
    const { api, user } = await searchForDraft();
    await screen.findByText('3 results');
    api.answers[`${SEARCH}y`] = { lessons: [], tools: [] };

    await user.keyboard('y{Enter}');

    await screen.findByText(/Nothing found for “drafty”/);
    expect(address()).toBe('/courses');
  });

  it('searches for one Chinese character', async () => {
    const { api, user } = await searchForDraft();
    await screen.findByText('3 results');
    api.answers[`GET /api/search?q=${encodeURIComponent('税')}`] = { ...results, tools: [] };

    await user.clear(screen.getByRole('combobox'));
    await user.keyboard('税');

    expect(await screen.findByText('2 results')).toBeVisible();
  });

  it('says when it fails, and tries again', async () => {
    const { api, press } = await searchForDraft(noConnection);
    await screen.findByText(/The search failed/);

    api.answers[SEARCH] = results;
    await press('Try again');

    expect(await screen.findAllByRole('option')).toHaveLength(3);
  });

  it('drops an excerpt when access ends', async () => {
    const { api } = await searchForDraft();
    const excerpt = await screen.findByText('A person checks every draft.');

    const lessons = results.lessons.map((hit) => ({ ...hit, locked: true, excerpt: null }));
    api.answers[SEARCH] = { ...results, lessons };
    live.send({ type: 'account' });

    await waitFor(() => expect(excerpt).not.toBeInTheDocument());
  });
});
