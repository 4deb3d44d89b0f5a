import { jest } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/react';
import {
  aUser,
  enableStrictMode,
  findHeading,
  findToast,
  noConnection,
  openApp,
  unauthorized,
  VISITOR,
} from '../testing';
import { page } from '../shared/lib/page';

describe('routes', () => {
  it('shows only Loading... until it is known who is there', async () => {
    openApp('/courses');

    expect(screen.getByRole('status')).toHaveTextContent('Loading...');
    expect(screen.queryByRole('heading')).not.toBeInTheDocument();
    expect(await findHeading('Learning Modules')).toBeVisible();
  });

  it.each([
    '/dashboard',
    '/module/basics?section=drafts#prompt',
    '/admin/sales?status=paid',
    '/verify-email?token=secret',
    '/receipt/order-1',
    '/roi-calculator',
  ])('asks a visitor on %s to sign in, and keeps the whole address', async (path) => {
    openApp(path, VISITOR);

    await findHeading('Sign in');
    expect(location.pathname).toBe('/sign-in');
    expect(new URLSearchParams(location.search).get('returnTo')).toBe(path);
  });

  it('brings a visitor back, with query and hash, once they have signed in', async () => {
    enableStrictMode();
    const { fill, press } = openApp('/courses?from=mail#later', {
      ...VISITOR,
      'POST /api/auth/login': aUser(),
    });

    await fill({ 'E-mail address': 'ana@example.com', Password: 'a long password' });
    await press('Sign In');

    await findHeading('Learning Modules');
    expect(location.href).toMatch(/\/courses\?from=mail#later$/);
  });

  it('gives a visitor the 404 screen on an unknown address', async () => {
    openApp('/courses/nowhere', VISITOR);

    expect(await findHeading('404 Page Not Found')).toBeVisible();
  });

  it('tells a visitor on /tools that it needs a sign-in, with a way back to it', async () => {
    openApp('/tools', VISITOR);

    await findHeading('Authentication Required');
    expect(screen.getByRole('link', { name: 'Sign In' })).toHaveAttribute(
      'href',
      '/api/login?returnTo=%2Ftools',
    );
  });

  it('does not offer a learner Sign In on the 404 screen', async () => {
    openApp('/nowhere');

    await findHeading('404 Page Not Found');
    expect(screen.queryByRole('link', { name: 'Sign In' })).not.toBeInTheDocument();
  });

  it('moves the focus, the title and the current link with the screen', async () => {
    const { user } = openApp('/dashboard');
    const navigation = within(await screen.findByRole('navigation', { name: 'Main' }));
    expect(navigation.getByRole('link', { current: 'page' })).toHaveTextContent('Dashboard');

    await user.click(navigation.getByRole('link', { name: 'Courses' }));

    await findHeading('Learning Modules');
    expect(screen.getByRole('main')).toHaveFocus();
    expect(document.title).toBe('Learning Modules · AI Business Academy');
    expect(navigation.getByRole('link', { current: 'page' })).toHaveTextContent('Courses');
  });
});

describe('failures', () => {
  it('does not mistake a server out of reach for being signed out', async () => {
    const { api, press } = openApp('/', { 'GET /api/auth/user': noConnection });
    expect(await screen.findByRole('alert')).toHaveTextContent('We cannot reach the academy');

    api.answers['GET /api/auth/user'] = aUser();
    await press('Try again');

    expect(await findHeading('Welcome, Ana')).toBeVisible();
  });

  it('sends a learner whose sign-in has ended to sign in, once, and back', async () => {
    enableStrictMode();
    const leaveFor = jest.spyOn(page, 'leaveFor').mockReturnValue();
    openApp('/courses?a=1#b', {
      'GET /api/modules': unauthorized,
      'GET /api/progress': unauthorized,
    });

    await findToast('Unauthorized');
    expect(screen.getByText('You are logged out. Logging in again...')).toBeVisible();
    await waitFor(() =>
      expect(leaveFor.mock.calls).toEqual([['/api/login?returnTo=%2Fcourses%3Fa%3D1%23b']]),
    );
  });

  it('keeps the navigation working when a screen fails to render', async () => {
    jest.spyOn(console, 'error').mockReturnValue();
    const { follow } = openApp('/courses', { 'GET /api/modules': [{ id: 'shapeless' }] });
    await findHeading('This page could not be shown');

    await follow('Ana (your profile)');

    expect(await findHeading('Your profile')).toBeVisible();
  });
});
