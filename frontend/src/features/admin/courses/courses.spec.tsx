import { screen, waitFor, within } from '@testing-library/react';
import { address, aCourse, aUser, findHeading, openApp, refusal } from '../../../testing';
import { supportAntDesign } from '../../../testing/ant-design';

const PERMISSIONS = ['courses:read', 'courses:write', 'modules:read'];
const ADMIN = aUser({ role: 'admin', permissions: [...PERMISSIONS, 'courses:manage'] });
const INSTRUCTOR = aUser({ taughtCourseIds: ['rye'], coursePermissions: PERMISSIONS });
const RYE = {
  ...aCourse({ id: 'rye', slug: 'rye', title: 'Rye', status: 'draft' }),
  moduleCount: 0,
  price: null,
  currency: 'EUR',
};

supportAntDesign();

const open = (path, user, answers) =>
  openApp(path, {
    'GET /api/auth/user': user,
    'GET /api/admin/courses': [RYE],
    'GET /api/admin/courses/rye': RYE,
    ...answers,
  });

it('makes a new course as a draft, and opens it', async () => {
  const { api, fill, press, user } = open('/admin/courses/new', ADMIN, {
    'POST /api/admin/courses': RYE,
  });
  await fill({ Title: 'Rye' });
  await user.type(await screen.findByLabelText(/^Price/), '7,5');
  await press('Create draft');

  await findHeading('Rye');
  expect(address()).toBe('/admin/courses/rye');
  expect(api.listBodies('POST /api/admin/courses')).toEqual([
    { title: 'Rye', access: 'paid', price: 7.5, status: 'draft' },
  ]);
});

it('says what archiving does before it archives', async () => {
  const { api, press, user } = open('/admin/courses/rye', ADMIN, {
    'GET /api/admin/courses/rye': { ...RYE, status: 'published' },
    'PUT /api/admin/courses/rye': RYE,
  });
  await press('Archive');
  const dialog = within(await screen.findByRole('dialog'));
  dialog.getByText(/its sales end.*keeps it/);
  expect(api.writes).toEqual([]);

  await user.click(dialog.getByRole('button', { name: 'Archive' }));
  await screen.findByText('Course archived');
  expect(api.listBodies('PUT /api/admin/courses/rye')).toEqual([{ status: 'archived' }]);
});

it('lets an instructor save the details of a course that was published meanwhile', async () => {
  const { api, fill, press } = open('/admin/courses/rye', INSTRUCTOR, {
    'PUT /api/admin/courses/rye': (body) =>
      body.version === 2 ? { ...RYE, ...body, version: 3 } : refusal(409, 'stale_version'),
  });
  await fill({ Title: 'Dark rye' });
  expect(screen.queryByRole('button', { name: 'Publish' })).toBeNull();
  expect(screen.getByLabelText('Free').disabled).toBe(true);

  api.answers['GET /api/admin/courses/rye'] = { ...RYE, status: 'published', version: 2 };
  await press('Save');
  await waitFor(() => {
    expect(api.listBodies('PUT /api/admin/courses/rye')).toMatchObject([
      { title: 'Dark rye', version: 1 },
      { title: 'Dark rye', version: 2 },
    ]);
  });
});

it('orders the courses that follow the main one', async () => {
  const { api, user } = open('/admin/courses', ADMIN, {
    'GET /api/admin/courses': [
      { ...RYE, id: 'main', title: 'Wheat' },
      RYE,
      { ...RYE, id: 'oat', title: 'Oat' },
    ],
    'PUT /api/admin/course-order': null,
  });

  await user.click(await screen.findByLabelText('Move Oat up'));

  await waitFor(() =>
    expect(api.listBodies('PUT /api/admin/course-order')).toEqual([{ courseIds: ['oat', 'rye'] }]),
  );
  expect(screen.getByLabelText('Move Rye up')).toHaveAttribute('aria-disabled', 'true');
  expect(screen.queryByLabelText('Move Wheat down')).toBeNull();
});

describe("a course's assessment", () => {
  const SAVE = 'PUT /api/admin/courses/rye';
  const recommendations = { beginner: [], beginnerPlus: [], intermediate: [], advanced: [] };
  const skills = [{ id: 'proving', name: 'Proving', foundation: true }];
  const question = {
    id: 'q1',
    skill: 'proving',
    question: 'When is it proved?',
    options: ['Flat', 'Cold', 'Doubled'],
    correctAnswer: 2,
  };
  const course = {
    ...RYE,
    skills,
    goals: [],
    assessment: { questions: [question], recommendations },
  };
  const openPart = (part) =>
    open(`/admin/courses/rye/${part}`, INSTRUCTOR, {
      'GET /api/admin/courses/rye': course,
      [SAVE]: { ...course, version: 2 },
    });
  // By text, since finding a role takes long in a large form.
  const save = async ({ user }) => user.click(await screen.findByText('Save'));

  it('keeps the id and the right answer of a question that is reworded and loses an option', async () => {
    const app = openPart('assessment');
    await app.fill({ Question: 'When is it ready?' });
    await app.user.click(screen.getByLabelText('Remove option 1'));
    await app.user.click(screen.getByLabelText(/^Advanced/));
    await app.user.paste(' Try spelt\n\nTeach a friend');
    await save(app);

    await screen.findByText('Saved');
    const edited = {
      question: 'When is it ready?',
      options: ['Cold', 'Doubled'],
      correctAnswer: 1,
    };
    expect(app.api.listBodies(SAVE)).toEqual([
      {
        version: 1,
        assessment: {
          questions: [{ ...question, ...edited }],
          recommendations: { ...recommendations, advanced: ['Try spelt', 'Teach a friend'] },
        },
      },
    ]);
  });

  it('saves no question with a blank option', async () => {
    const app = openPart('assessment');
    await app.user.click(await screen.findByText('Add option'));
    await save(app);

    await screen.findByText('Fill in each option, or remove it');
    expect(app.api.writes).toEqual([]);
  });

  it('keeps the id of a skill that is renamed', async () => {
    const app = openPart('skills');
    await app.fill({ Name: 'Fermenting' });
    await save(app);

    await screen.findByText('Saved');
    expect(app.api.listBodies(SAVE)).toEqual([
      { version: 1, skills: [{ ...skills[0], name: 'Fermenting' }], goals: [] },
    ]);
  });
});
