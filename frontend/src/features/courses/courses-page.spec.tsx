import { screen, within } from '@testing-library/react';
import { allDone, allRead, findHeading, openApp } from '../../testing';

const findCard = (name: string) => screen.findByRole('article', { name });

describe('the courses grid', () => {
  it.each([
    { records: [], action: 'Start Module', text: '30 min' },
    { records: [allRead({ timeSpent: 12 })], action: 'Continue Module', text: '18 min left80%' },
    { records: [allRead({ timeSpent: 45 })], action: 'Continue Module', text: /min0 min left/ },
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

  it('says when there are no modules', async () => {
    openApp('/courses', { 'GET /api/modules': [] });

    expect(await findHeading('No modules available yet')).toBeVisible();
  });
});
