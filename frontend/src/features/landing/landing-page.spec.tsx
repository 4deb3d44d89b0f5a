import { screen } from '@testing-library/react';
import { aSecondModule, aSite, findHeading, findRegion, openApp, VISITOR } from '../../testing';

describe('the landing page', () => {
  it('lists the real curriculum and leads to the free module through registration', async () => {
    openApp('/', VISITOR);

    expect(await screen.findByRole('link', { name: 'Try the first module free' })).toHaveAttribute(
      'href',
      '/register?returnTo=%2Fmodule%2Fbasics',
    );
    const [first, second] = (await findRegion('What you will learn')).getAllByRole('listitem');
    expect(first).toHaveTextContent(/The Basics.*Free preview/);
    expect(second).toHaveTextContent('First Projects');
    expect(second).not.toHaveTextContent('Free preview');
  });

  it.each([
    ['Start Journey', '/register'],
    ['Start Your AI Journey', '/register'],
    ['Begin Your Personalized Journey', '/register'],
    ['Sign In', '/api/login'],
    ['Sign In to Continue', '/api/login'],
  ])('sends %s to %s', async (name, href) => {
    openApp('/', VISITOR);

    expect(await screen.findByRole('link', { name })).toHaveAttribute('href', href);
  });

  it('promises no free module when there is none', async () => {
    openApp('/', { ...VISITOR, 'GET /api/site': aSite({ modules: [aSecondModule()] }) });

    await findHeading('First Projects');
    expect(screen.queryByRole('link', { name: /free/ })).not.toBeInTheDocument();
  });
});
