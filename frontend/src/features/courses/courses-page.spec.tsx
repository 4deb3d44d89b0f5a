import { screen, within } from '@testing-library/react';
import {
  address,
  allDone,
  allRead,
  aModule,
  aSecondModule,
  findHeading,
  openApp,
  refusal,
} from '../../testing';

const findCard = (name: string) => screen.findByRole('article', { name });

describe('the courses grid', () => {
  it.each([
    { records: [], action: 'Start Module', text: '30 min' },
    { records: [allRead({ timeSpent: 12 })], action: 'Continue Module', text: '2 min left80%' },
    { records: [allRead({ timeSpent: 45 })], action: 'Continue Module', text: /min2 min left/ },
    { records: [allDone()], action: 'Review Module', text: 'Completed100%' },
  ])('offers $action beside $text', async ({ records, action, text }) => {
    openApp('/courses', { 'GET /api/progress': records });

    const card = await findCard('The Basics');
    expect(card).toHaveTextContent('Module 1 of 2');
    expect(card).toHaveTextContent(text);
    expect(within(card).getByRole('link', { name: action })).toHaveAttribute(
      'href',
      '/module/basics',
    );
  });

  it('puts a lock on a locked module only', async () => {
    openApp('/courses');

    expect(await findCard('First Projects')).toHaveTextContent('Locked');
    expect(await findCard('The Basics')).not.toHaveTextContent('Locked');
  });

  it('keeps course order until the learner chooses their path', async () => {
    const { user } = openApp('/courses', {
      'GET /api/learning-path': [
        { moduleId: 'projects', reason: 'You want to save time' },
        { moduleId: 'basics', reason: 'In course order' },
      ],
    });
    expect((await screen.findAllByRole('article'))[0]).toHaveTextContent('The Basics');

    await user.click(screen.getByRole('tab', { name: 'My path' }));

    await screen.findByText('You want to save time');
    expect(screen.getAllByRole('article')[0]).toHaveTextContent('First Projects');
    expect(address()).toBe('/courses?tab=path');
  });

  it('says when the path in the address cannot be loaded', async () => {
    openApp('/courses?tab=path', { 'GET /api/learning-path': refusal(500, 'internal') });

    expect(await findHeading('We could not load your path')).toBeVisible();
  });

  it('puts the modules under their chapters', async () => {
    openApp('/courses', {
      'GET /api/modules': [aModule({ chapter: 'Begin' }), aSecondModule({ chapter: 'Build' })],
    });

    await findCard('The Basics');
    const headings = screen
      .getAllByRole('heading')
      .map((each) => `${each.tagName} ${each.textContent}`);
    expect(headings.slice(1)).toEqual([
      'H2 Begin',
      'H3 The Basics',
      'H2 Build',
      'H3 First Projects',
    ]);
  });

  it('says which module a waiting one needs, there and on its page, and sells nothing', async () => {
    const waiting = aSecondModule({ locked: true, lockReason: 'earlier_module_required' });
    const { follow } = openApp('/courses', {
      'GET /api/modules': [aModule(), waiting],
      'GET /api/modules/projects': refusal(403, 'earlier_module_required'),
    });
    expect(await findCard('First Projects')).toHaveTextContent('Complete "The Basics" first');

    await follow('View Outline');

    await findHeading('Complete "The Basics" first');
    expect(screen.getByRole('link', { name: 'Go to that module' })).toHaveAttribute(
      'href',
      '/module/basics',
    );
    expect(screen.getByRole('main')).not.toHaveTextContent(/full course|\$/);
  });

  it('opens the next module as soon as the one before is completed', async () => {
    const waiting = aSecondModule({ locked: true, lockReason: 'earlier_module_required' });
    openApp('/courses', {
      'GET /api/modules': [aModule(), waiting],
      'GET /api/progress': [allDone()],
    });

    expect(await findCard('First Projects')).toHaveTextContent('Start Module');
  });

  it('says when there are no modules', async () => {
    openApp('/courses', { 'GET /api/modules': [] });

    expect(await findHeading('No modules available yet')).toBeVisible();
  });
});
