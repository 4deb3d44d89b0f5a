import { screen, within } from '@testing-library/react';
import {
  aBreadCourse,
  aBreadSite,
  address,
  aListing,
  aMyCourse,
  anOffer,
  aPage,
  aRecord,
  aUser,
  findHeading,
  findRegion,
  myBreadCourse,
  openApp,
  TWO_COURSES,
  VISITOR,
} from '../../testing';

const findCard = (name: string) => screen.findByRole('article', { name });
const findLink = (name: string) => screen.findByRole('link', { name });

describe('the catalogue', () => {
  it("is a visitor's front page, and leads to each course's sales page", async () => {
    const { follow } = openApp('/', { ...VISITOR, ...TWO_COURSES });
    expect(await findCard('Sourdough')).toHaveTextContent('2 modules · 1 h $49');

    await follow('Sourdough');

    expect(await findLink('Buy for $49')).toHaveAttribute('href', '/pricing?course=bread');
    expect(address()).toBe('/c/sourdough');
  });

  it('shows more on request, and calls only a free course free', async () => {
    const unsold = { productId: null, price: null, currency: null };
    const { press } = openApp('/', {
      ...VISITOR,
      ...TWO_COURSES,
      'GET /api/courses?limit=12&offset=0': aPage([aListing({ ...unsold, free: true })], 13),
      'GET /api/courses?limit=12&offset=12': aPage(
        [aListing({ ...aBreadCourse(), ...unsold })],
        13,
      ),
    });
    expect(await findCard('AI Business Growth Mastery')).toHaveTextContent('Free');

    await press('Show more courses');

    expect(await findCard('Sourdough')).not.toHaveTextContent(/Free|\$/);
    expect(screen.queryByRole('button', { name: 'Show more courses' })).not.toBeInTheDocument();
  });

  it('leads from a bundle to its pricing', async () => {
    const bundle = {
      ...anOffer({ id: 'both', name: 'Both of them', price: 99 }),
      courseIds: ['main', 'bread'],
      courses: [aListing(), aBreadCourse()],
    };
    openApp('/', { ...VISITOR, ...TWO_COURSES, 'GET /api/products?kind=bundle': [bundle] });

    const card = await findCard('Both of them');
    expect(card).toHaveTextContent(/Sourdough.*\$99/);
    expect(within(card).getByRole('link', { name: 'See the bundle' })).toHaveAttribute(
      'href',
      '/pricing?product=both',
    );
  });

  it('is where a learner with no course lands', async () => {
    openApp('/', { ...TWO_COURSES, 'GET /api/my-courses': [], 'GET /api/onboarding': null });

    await findHeading('Welcome, Ana');
    expect(await findCard('Sourdough')).toBeVisible();
  });

  it.each(['/catalogue', '/my-courses'])('has no %s with one course', async (path) => {
    openApp(path);

    await findHeading('Welcome, Ana');
    expect(address()).toBe('/');
  });
});

describe('a sales page', () => {
  it('starts a free course, through registration', async () => {
    openApp('/c/sourdough', {
      ...VISITOR,
      ...TWO_COURSES,
      'GET /api/site?courseId=bread': aBreadSite({
        course: aBreadCourse({ access: 'free' }),
        offer: null,
      }),
    });

    expect(await findLink('Start for free')).toHaveAttribute(
      'href',
      '/register?returnTo=%2Fmodule%2Fstarter',
    );
    expect(screen.getByRole('main')).not.toHaveTextContent(/\$\d|Free preview/);
  });

  it('lets an owner continue, and sells them nothing', async () => {
    openApp('/c/sourdough', {
      ...TWO_COURSES,
      'GET /api/auth/user': aUser({ courseIds: ['bread'] }),
    });

    expect(await findLink('Continue')).toHaveAttribute('href', '/module/starter');
    expect(screen.getByRole('main')).not.toHaveTextContent(/\$\d|Try the first/);
  });

  it('says so when the course has no price', async () => {
    openApp('/c/sourdough', {
      ...VISITOR,
      ...TWO_COURSES,
      'GET /api/site?courseId=bread': aBreadSite({ offer: null }),
    });

    expect(await screen.findByText(/not on sale just yet/)).toBeVisible();
  });

  it('is not there for a course that the visitor cannot see', async () => {
    openApp('/c/private', { ...VISITOR, ...TWO_COURSES });

    expect(await findHeading('404 Page Not Found')).toBeVisible();
  });
});

describe("a learner's courses", () => {
  const finished = aMyCourse({
    completedCount: 2,
    percent: 100,
    nextModule: null,
    certificateId: 'c1',
  });
  const answers = {
    ...TWO_COURSES,
    'GET /api/my-courses': [
      finished,
      myBreadCourse({ percent: 20, lastStudiedAt: '2027-03-02T09:00:00.000Z' }),
    ],
    'GET /api/progress?courseId=bread': [aRecord({ moduleId: 'starter', progressPercentage: 40 })],
  };

  it('each show their progress, where to continue and their certificate', async () => {
    openApp('/my-courses', answers);

    const [done, bread] = [
      await findCard('AI Business Growth Mastery'),
      await findCard('Sourdough'),
    ];
    expect(done).toHaveTextContent(/Completed.*2 of 2 modules 100%/);
    expect(within(done).getByRole('link', { name: 'Certificate' })).toHaveAttribute(
      'href',
      '/certificate?course=main',
    );
    expect(within(bread).getByRole('link', { name: 'Continue' })).toHaveAttribute(
      'href',
      '/module/starter',
    );
  });

  it('have one place to continue on the dashboard, whichever course it shows below', async () => {
    openApp('/?course=main', answers);

    const resume = await findRegion('Continue where you left off');
    expect(resume.getByText('Sourdough')).toBeVisible();
    expect(resume.getByRole('link')).toHaveAttribute('href', '/module/starter');
    expect(screen.getByRole('list', { name: 'Your figures' })).toHaveTextContent(
      '2/4 Modules Done',
    );
    expect(
      (await findRegion('Continue Learning')).getByRole('link', { name: 'The Basics' }),
    ).toBeVisible();
  });
});
