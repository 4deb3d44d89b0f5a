import { screen, waitFor } from '@testing-library/react';
import { address, aModule, aSection, findRegion, openApp } from '../../testing';
import { anAnswer, anExchange, MESSAGES, openChat } from '../../testing/mentor-fixtures';
import { aNote, aQuote } from '../../testing/note-fixtures';

const RULES = `Start small. A rule **never** guesses. It follows [steps](/tools). Then stop.

> [!TIP]-
> Write the steps down.`;
const MODULE = {
  'GET /api/modules/basics': aModule({
    content: { sections: [aSection('rules', RULES), aSection('drafts')] },
  }),
};
const SECTION = '/module/basics?section=rules';
const PASSAGE = `${SECTION}&from=A+rule+never&to=It+follows+steps`;
const QUOTED = 'A rule never guesses. It follows steps.';

const highlights = new Map<string, Range[]>();
const painted = (name: string) => highlights.get(name)?.join('') ?? '';
const isShown = (words: RegExp) => waitFor(() => expect(screen.getByText(words)).toHaveFocus());

// jsdom has no layout, and paints nothing.
const STUBS = [
  [globalThis, 'Highlight', Array],
  [globalThis, 'CSS', { highlights }],
  [globalThis, 'scrollBy', () => undefined],
  [Range.prototype, 'getBoundingClientRect', () => ({ top: 0 })],
] as const;
const originals = STUBS.map(([owner, name]): unknown => Reflect.get(owner, name));
beforeAll(() => {
  for (const [owner, name, stub] of STUBS) Reflect.set(owner, name, stub);
});
afterAll(() => {
  for (const [index, [owner, name]] of STUBS.entries()) {
    if (originals[index]) Reflect.set(owner, name, originals[index]);
    else Reflect.deleteProperty(owner, name);
  }
});

describe('a link to a passage', () => {
  it("marks it beside the learner's own highlight, and tells a screen reader", async () => {
    const note = aNote({ highlight: aQuote('never guesses', 'A rule ', '. It') });
    openApp(PASSAGE, { ...MODULE, 'GET /api/notes?moduleId=basics': [note] });

    await isShown(/^Start small/);
    await findRegion('Your notes');
    expect(painted('passage')).toBe(QUOTED);
    expect(painted('note')).toBe('never guesses');
    expect(screen.getByText(/^Start small/)).toHaveAccessibleDescription(
      'The marked passage begins with “A rule never” and ends with “It follows steps”.',
    );
  });

  it('is dropped in the next section, and holds again after Back', async () => {
    const { press } = openApp(PASSAGE, MODULE);
    await isShown(/^Start small/);

    await press('Next');
    await screen.findByText('The text of drafts.');
    expect(address()).toBe('/module/basics?section=drafts');
    expect(painted('passage')).toBe('');

    history.back();
    await isShown(/^Start small/);
    expect(painted('passage')).toBe(QUOTED);
  });

  it('unfolds what hides it', async () => {
    openApp(`${SECTION}&from=Write+the&to=steps+down`, MODULE);

    await isShown(/^Write the steps/);
    expect(screen.getByText(/^Write the steps/)).toBeVisible();
  });

  it('just opens the section if the words have gone', async () => {
    openApp(`${SECTION}&from=A+rule+always&to=It+follows+steps`, MODULE);

    const section = await screen.findByRole('article', { name: 'About rules' });
    await waitFor(() => expect(section).toHaveFocus());
    expect(painted('passage')).toBe('');
  });

  it("is followed from the mentor's sources, each time, on the section that is open", async () => {
    const passage = { from: 'A rule never', to: 'It follows steps' };
    const citations = [{ ...anAnswer().citations[0], sectionId: 'rules', passage }];
    const { chat, user } = await openChat(SECTION, {
      ...MODULE,
      [MESSAGES]: anExchange('What is a rule?', { citations }),
    });
    const source = await chat.findByRole('link', { name: /The Basics/ });

    for (let visit = 0; visit < 2; visit++) {
      await user.click(source);
      await isShown(/^Start small/);
      expect(address()).toBe(PASSAGE);
      expect(painted('passage')).toBe(QUOTED);
    }
  });
});
