import { act, screen, waitFor, within } from '@testing-library/react';
import {
  aBreadCourse,
  address,
  aLoafModule,
  aMyCourse,
  aPage,
  aSite,
  aStarterModule,
  aUser,
  BREAD,
  findHeading,
  live,
  openApp,
  refusal,
  TWO_COURSES,
  VISITOR,
} from '../../testing';

const findModule = (name: string) => screen.findByRole('article', { name });
const findSwitcher = (title: string) => screen.findByRole('button', { name: `Course: ${title}` });
const mainLinks = () =>
  within(screen.getByRole('navigation', { name: 'Main' }))
    .getAllByRole('link')
    .map((link) => link.textContent);

async function switchToBread({ press, user }: ReturnType<typeof openApp>) {
  await press(/^Course:/);
  const menu = within(screen.getByRole('navigation', { name: 'Switch course' }));
  await user.click(menu.getByRole('link', { name: 'Sourdough' }));
  await findModule('The Starter');
}

describe('with one course', () => {
  const ONLY_BREAD = { ...BREAD, 'GET /api/courses?limit=1': aPage([aBreadCourse()]) };

  it('shows that course, though it is not the main one, and speaks of no other', async () => {
    const { api } = openApp('/courses', ONLY_BREAD);

    await findModule('The Starter');
    expect(await screen.findByRole('link', { name: 'Pricing' })).toHaveAttribute(
      'href',
      '/pricing',
    );
    expect(mainLinks()).toEqual(['Dashboard', 'Courses', 'Analytics', 'Challenges', 'Pricing']);
    expect(screen.queryByRole('button', { name: /^Course:/ })).not.toBeInTheDocument();
    expect(api.listBodies('GET /api/my-courses')).toEqual([]);
    expect(api.listBodies('GET /api/modules')).toEqual([]);
  });

  it.each([
    '/tools',
    '/skill-assessment',
    '/roi-calculator',
    '/case-studies',
    '/services',
    '/onboarding',
  ])('has nothing at %s if the course does without it', async (path) => {
    openApp(path, ONLY_BREAD);

    expect(await findHeading('404 Page Not Found')).toBeVisible();
  });

  it('leaves what the course does without off the dashboard', async () => {
    openApp('/', ONLY_BREAD);

    await findHeading('Quick Actions');
    expect(screen.getByRole('main')).not.toHaveTextContent(
      /\bAI\b|Tools|Assessment|Case Studies|Expert|ROI/,
    );
  });

  it('keeps the open screen when a second course is published', async () => {
    const { api } = openApp('/courses');
    const heading = await findHeading('Learning Modules');

    Object.assign(api.answers, TWO_COURSES);
    live.send({ type: 'modules' });

    await findSwitcher('AI Business Growth Mastery');
    expect(heading).toBeInTheDocument();
  });

  it('counts a course that only its learner can see', async () => {
    openApp('/courses?course=bread', {
      ...BREAD,
      'GET /api/auth/user': aUser({ courseIds: ['bread'] }),
      'GET /api/my-courses': TWO_COURSES['GET /api/my-courses'] ?? [],
    });

    expect(await findSwitcher('Sourdough')).toBeVisible();
  });
});

describe('with no course', () => {
  const EMPTY = { 'GET /api/courses?limit=1': aPage([]), 'GET /api/site': aSite({ course: null }) };

  it('tells a visitor so, and offers nothing', async () => {
    openApp('/', { ...VISITOR, ...EMPTY });

    await findHeading('Nothing here yet');
    expect(screen.queryByRole('link', { name: /Pricing|Journey|Set up/ })).not.toBeInTheDocument();
  });

  it('offers a learner neither the mentor nor search', async () => {
    openApp('/', { ...EMPTY, 'GET /api/auth/user': aUser({ courseIds: [] }) });

    await findHeading('Nothing here yet');
    expect(screen.queryByRole('button', { name: /Mentor|Search/ })).not.toBeInTheDocument();
  });

  it('shows an admin where to make one', async () => {
    openApp('/', { ...EMPTY, 'GET /api/auth/user': aUser({ role: 'admin' }) });

    expect(await screen.findByRole('link', { name: 'Set up a course' })).toHaveAttribute(
      'href',
      '/admin/courses',
    );
  });
});

describe('with several courses', () => {
  it('starts with the course that the learner studied last', async () => {
    openApp('/courses', TWO_COURSES);

    await findModule('The Basics');
    expect(mainLinks()).toEqual(['Dashboard', 'My courses', 'Tools', 'Analytics', 'Challenges']);
    expect(screen.getAllByRole('link', { name: 'Tools' })[0]).toHaveAttribute(
      'href',
      '/tools?course=main',
    );
  });

  it('switches, and goes Back to the course that an address without one showed', async () => {
    const app = openApp('/courses', TWO_COURSES);
    await switchToBread(app);
    expect(address()).toBe('/courses?course=bread');
    expect(mainLinks()).not.toContain('Tools');

    act(() => history.back());

    await findModule('The Basics');
    expect(address()).toBe('/courses');
  });

  it("keeps a tab's course while another tab uses another, and opens a new tab on the last used", async () => {
    const first = openApp('/courses', TWO_COURSES);
    await switchToBread(first);
    first.close();

    sessionStorage.clear();
    const newTab = openApp('/courses', TWO_COURSES);
    await findModule('The Starter');
    newTab.close();

    localStorage.setItem('course:ana', '"main"');
    openApp('/courses', TWO_COURSES);
    expect(await findModule('The Starter')).toBeVisible();
  });

  it("does not take one learner's last course for another's", async () => {
    localStorage.setItem('course:ben', '"bread"');
    openApp('/courses', TWO_COURSES);

    expect(await findModule('The Basics')).toBeVisible();
  });

  it('falls back quietly from a remembered course that has gone', async () => {
    sessionStorage.setItem('course', '"gone"');
    localStorage.setItem('course:ana', '"gone"');
    openApp('/courses', TWO_COURSES);

    await findModule('The Basics');
    await waitFor(() => expect(sessionStorage.getItem('course')).toBe('"main"'));
  });

  it('shows no other course in place of one that the address names', async () => {
    openApp('/pricing?course=gone', TWO_COURSES);

    expect(await findHeading('404 Page Not Found')).toBeVisible();
  });

  it('asks a visitor to sign in for a course that only its learners can see', async () => {
    openApp('/courses?course=private', { ...VISITOR, ...TWO_COURSES });

    await findHeading('Sign in');
    expect(address()).toBe('/sign-in?returnTo=%2Fcourses%3Fcourse%3Dprivate');
  });

  it("returns to the learner's own course after a look at another's sales page", async () => {
    const { user } = openApp('/c/sourdough', {
      ...TWO_COURSES,
      'GET /api/my-courses': [aMyCourse()],
    });
    await screen.findByRole('link', { name: 'Buy for $49' });

    await user.click(screen.getAllByRole('link', { name: 'Dashboard' })[0]);

    expect(await findSwitcher('AI Business Growth Mastery')).toBeVisible();
  });

  it("takes a lesson's course from its module", async () => {
    openApp('/module/starter', TWO_COURSES);

    expect(await screen.findByRole('link', { name: 'Back to Sourdough' })).toHaveAttribute(
      'href',
      '/courses?course=bread',
    );
  });

  it("offers a locked module's own course", async () => {
    openApp('/module/loaf', {
      ...TWO_COURSES,
      'GET /api/modules/loaf': refusal(403, 'access_required'),
      'GET /api/modules?courseId=bread': [aStarterModule(), aLoafModule({ locked: true })],
    });

    expect(await screen.findByRole('link', { name: 'Unlock the full course' })).toHaveAttribute(
      'href',
      '/pricing?course=bread',
    );
    expect(await screen.findByText(/\$49 once/)).toBeVisible();
  });
});
