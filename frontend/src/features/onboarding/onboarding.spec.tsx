import { jest } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react';
import { storedAnswers } from '../../shared/onboarding/stored-answers';
import {
  aCourse,
  address,
  answerAsVisitor,
  aSite,
  aUser,
  enableStrictMode,
  findHeading,
  findToast,
  myBreadCourse,
  noConnection,
  openApp,
  someAnswers,
  someStats,
  VISITOR,
} from '../../testing';

type App = ReturnType<typeof openApp>;

const CHOICES = [
  [/^Agency/, /^Expert/, /^Basic/],
  [/^Save time/, /^\$10k to/, /^2 to 5/],
  [/^Admin crowds/],
  [/^Hands-on/, /^1 to 2/],
  [/^Forecasting/],
];
const BUSINESS = {
  'Business name': 'Silva Studio',
  'What does your business do?': 'We design menus.',
};
const PERSON = { 'First name': 'Ana', 'Last name': 'Silva', 'E-mail address': 'ana@example.com' };
const FINISH = 'View Plans & Get Started';
const SENT = { ...someAnswers(), phone: null };
const NEVER_ASKED = { 'GET /api/onboarding': null, 'POST /api/onboarding': (body: object) => body };

const button = (name: string) => screen.getByRole('button', { name });

async function choose({ user, press }: App, steps = CHOICES) {
  for (const labels of steps) {
    for (const label of labels) {
      const option = await screen.findByLabelText(label);
      expect(button('Next')).toBeDisabled();
      await user.click(option);
    }
    await press('Next');
  }
}

describe('the questionnaire', () => {
  it("keeps a visitor's answers in the browser, and leads to pricing", async () => {
    const app = openApp('/onboarding', VISITOR);
    await findHeading('Tell us about your business');
    expect(screen.queryByRole('button', { name: /Previous|Skip/ })).not.toBeInTheDocument();

    await choose(app);
    await app.fill({ ...BUSINESS, ...PERSON });
    await app.press(FINISH);

    await findHeading('Thank you, Ana');
    await findHeading('Your AI Journey is Ready!');
    expect(storedAnswers.read()).toMatchObject(someAnswers());
    expect(screen.getByLabelText('E-mail address')).toHaveValue('ana@example.com');
    expect(app.api.writes).toEqual([]);
  });

  it('says what is missing, and takes neither blanks nor an address without an @', async () => {
    const app = openApp('/onboarding', VISITOR);
    await choose(app);

    await app.fill({ ...BUSINESS, ...PERSON, 'Last name': '  ', 'E-mail address': 'ana' });
    await app.user.tab();

    expect(button(FINISH)).toBeDisabled();
    expect(button(FINISH)).toHaveAccessibleDescription('Still needed: last name, e-mail address.');
    expect(screen.getByLabelText('Last name')).toHaveAccessibleDescription('Must not be empty');
    expect(screen.getByLabelText('E-mail address')).toHaveAccessibleDescription(
      'Must have an @ in it',
    );
  });

  it('loses nothing to a reload or to Previous, and moves the focus with the step', async () => {
    const before = openApp('/onboarding', VISITOR);
    await choose(before, CHOICES.slice(0, 1));
    before.close();

    const { press } = openApp('/onboarding', VISITOR);
    await screen.findByRole('progressbar', { name: 'Step 2 of 6' });
    await press('Previous');

    expect(await findHeading('Tell us about your business')).toHaveFocus();
    expect(screen.getByLabelText('Agency')).toBeChecked();
  });

  it('logs saved answers that cannot be read, and starts afresh', async () => {
    const warn = jest.spyOn(console, 'warn').mockReturnValue();
    localStorage.setItem('academy.onboarding', '{"primaryGoals":7}');
    openApp('/onboarding');

    await screen.findByRole('progressbar', { name: 'Step 1 of 6' });
    expect(warn).toHaveBeenCalled();
  });

  it("saves a learner's answers under their account's name, and says when that fails", async () => {
    const app = openApp('/onboarding', { ...NEVER_ASKED, 'POST /api/onboarding': noConnection });
    await choose(app);
    await app.fill(BUSINESS);

    await app.press(FINISH);
    await findToast('Failed to save onboarding data. Please try again.');
    Object.assign(app.api.answers, NEVER_ASKED);
    await app.press(FINISH);

    await waitFor(() => expect(address()).toBe('/pricing'));
    expect(app.api.listBodies('POST /api/onboarding')).toEqual([SENT, SENT]);
  });

  it('welcomes a learner back at the last step, and with access leads to the dashboard', async () => {
    enableStrictMode();
    answerAsVisitor();
    const { press } = openApp('/onboarding', {
      ...NEVER_ASKED,
      'GET /api/auth/user': aUser({ hasAccess: true }),
    });

    await findToast('Welcome back!');
    expect(screen.getByLabelText('Business name')).toHaveValue('Silva Studio');
    expect(storedAnswers.read()).toBeNull();
    await press('Get Started');

    expect(await findHeading('Welcome, Ana')).toBeVisible();
  });

  it('leads a visitor to registration when access is open', async () => {
    answerAsVisitor();
    const { press } = openApp('/onboarding', {
      ...VISITOR,
      'GET /api/site': aSite({ accessMode: 'open', offer: null }),
    });

    for (let step = 0; step < CHOICES.length; step++) await press('Next');
    await press('Get Started');

    expect(await findHeading('Create your account')).toBeVisible();
  });
});

describe('the dashboard', () => {
  it.each([{ skipped: true }, noConnection])(
    'sends a new learner to onboarding, which they can skip (%#)',
    async (answer) => {
      const { api, press } = openApp('/', { ...NEVER_ASKED, 'POST /api/onboarding/skip': answer });

      await press('Skip for now');

      await findHeading('Welcome, Ana');
      expect(api.writes).toEqual(['POST /api/onboarding/skip']);
    },
  );

  it('opens when the answers cannot be read', async () => {
    openApp('/', { 'GET /api/onboarding': noConnection });

    expect(await findHeading('Welcome, Ana')).toBeVisible();
  });

  it('saves what was answered as a visitor, once, and does not ask again', async () => {
    enableStrictMode();
    answerAsVisitor();
    const { api } = openApp('/', NEVER_ASKED);

    await findHeading('Welcome, Ana');
    await waitFor(() => expect(storedAnswers.read()?.savedFor).toBe('ana'));
    expect(api.listBodies('POST /api/onboarding')).toEqual([SENT]);
    expect(address()).toBe('/');
  });

  it('keeps those answers for the next visit if they cannot be saved', async () => {
    answerAsVisitor();
    const { api } = openApp('/', { ...NEVER_ASKED, 'POST /api/onboarding': noConnection });

    await waitFor(() => expect(api.writes).toEqual(['POST /api/onboarding']));
    await findHeading('Welcome, Ana');
    expect(storedAnswers.read()?.savedFor).toBe('');
  });
});

describe('a shared browser', () => {
  it("does not give one account's answers to the next", async () => {
    storedAnswers.write({ ...someAnswers(), savedFor: 'ben' });
    const { api } = openApp('/', NEVER_ASKED);

    expect(await screen.findByLabelText('Agency')).not.toBeChecked();
    expect(api.writes).toEqual([]);
  });

  it("neither saves nor shows a visitor's answers for an account with another address", async () => {
    answerAsVisitor(someAnswers({ email: 'ben@example.com' }));
    const { api } = openApp('/', NEVER_ASKED);

    expect(await screen.findByLabelText('Agency')).not.toBeChecked();
    expect(api.writes).toEqual([]);
    expect(storedAnswers.read()).toMatchObject({ email: 'ben@example.com', savedFor: '' });
  });

  it("does not replace an account's answers with a stranger's", async () => {
    answerAsVisitor(someAnswers({ email: 'ben@example.com' }));
    const { api } = openApp('/', { 'GET /api/onboarding': SENT });

    await findHeading('Welcome, Ana');
    expect(api.writes).toEqual([]);
  });
});

describe('a course on another subject', () => {
  const bread = aCourse({
    goals: [{ id: 'sell', label: 'Sell my bread', description: '', phrase: '' }],
    onboarding: {
      subject: 'sourdough',
      biggestChallenges: [],
      specificInterests: [],
      currentTools: [],
    },
  });

  it('asks in its own words, and offers general options where it has none', async () => {
    const app = openApp('/onboarding', {
      ...NEVER_ASKED,
      'GET /api/site': aSite({ course: bread }),
    });
    await screen.findByRole('group', { name: 'How much experience do you have with sourdough?' });

    await choose(app, [
      [/^Agency/, /^Expert/, /^Basic/],
      [/^Sell my bread/, /^\$10k to/, /^2 to 5/],
      [/^I have too little time/],
      [/^Hands-on/, /^1 to 2/],
    ]);
    expect(screen.getAllByRole('group')).toHaveLength(1);
    await choose(app, [[/^The basics/]]);
    await app.fill(BUSINESS);
    await app.press(FINISH);

    await findHeading('Thank you, Ana');
    expect(app.api.listBodies('POST /api/onboarding')).toMatchObject([
      { primaryGoals: ['sell'], specificInterests: ['The basics'] },
    ]);
  });

  it("does not put the main course's questions to its learner", async () => {
    const extras = { ...bread.extras, onboarding: false };
    const { api } = openApp('/', {
      ...NEVER_ASKED,
      'GET /api/auth/user': aUser({ courseIds: ['bread'] }),
      'GET /api/my-courses': [myBreadCourse()],
      'GET /api/modules?courseId=bread': [],
      'GET /api/progress?courseId=bread': [],
      'GET /api/stats?courseId=bread': someStats(),
      'GET /api/site?courseId=bread': aSite({ course: { ...bread, id: 'bread', extras } }),
    });

    await findHeading('Welcome, Ana');
    expect(api.requests.filter(({ route }) => route.includes('/api/onboarding'))).toEqual([]);
  });

  it("saves a visitor's answers to the course that asked for them", async () => {
    storedAnswers.write({ ...someAnswers(), savedFor: '', courseId: 'bread' });
    const { api } = openApp('/courses', NEVER_ASKED);

    await waitFor(() =>
      expect(storedAnswers.read()).toMatchObject({ savedFor: 'ana', courseId: 'bread' }),
    );
    expect(api.listBodies('POST /api/onboarding')).toEqual([{ ...SENT, courseId: 'bread' }]);
  });
});

describe('a course that asks no questions', () => {
  const siteWith = (access: 'paid' | 'free') => ({
    'GET /api/site': aSite({
      course: aCourse({ access, extras: { ...aCourse().extras, onboarding: false } }),
    }),
  });

  it.each([
    ['paid', '/pricing'],
    ['free', '/register'],
  ] as const)('leads a visitor of a %s course from Start to %s', async (access, path) => {
    openApp('/', { ...VISITOR, ...siteWith(access) });

    const start = await screen.findByRole('link', { name: 'Start Journey' });
    await waitFor(() => expect(start).toHaveAttribute('href', path));
    await screen.findByRole('heading', { level: 1 });
    expect(document.querySelector('a[href^="/onboarding"]')).toBeNull();
  });

  it('has no page for them', async () => {
    openApp('/onboarding', { ...NEVER_ASKED, ...siteWith('paid') });

    expect(await findHeading('404 Page Not Found')).toBeVisible();
  });
});
