import { screen, within } from '@testing-library/react';
import { address, allDone, allRead, findHeading, openApp, refusal } from '../../testing';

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

  it('says when there are no modules', async () => {
    openApp('/courses', { 'GET /api/modules': [] });

    expect(await findHeading('No modules available yet')).toBeVisible();
  });
});
