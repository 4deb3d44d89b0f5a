import { ask, buy, Client, eventually, newEmail, PASSWORD, tokenIn } from '@academy/testing';
import { parse } from 'csv-parse/sync';
import { randomUUID } from 'node:crypto';
import { metric, onboardingAnswers } from '../support/sample-bodies';
import { imported } from '../support/transfers';

const url = process.env.ACADEMY_URL;
let admin;

/** A last name that only this test's learners have, as the academy is shared. */
const newFamily = () => `Family${randomUUID()}`;
const getList = (query, path = 'users') => admin.get(`/api/admin/${path}`).query(query).expect(200);
const userPath = ({ user }, part = '') => `/api/admin/users/${user.id}${part}`;

beforeAll(async () => {
  admin = await Client.admin(url);
});

describe('the list of users', () => {
  const lastName = newFamily();
  const NAMES = ['Zoë', 'Émile', 'Søren Weiß', 'Ольга', '王小明', '100%', 'a_b', 'D’Łukasz'];
  const found = async (search, more) =>
    (await getList({ search: `${lastName} ${search}`, ...more })).body.map(
      (user) => user.firstName,
    );
  const learners = [];

  beforeAll(async () => {
    for (const firstName of NAMES)
      learners.push(await Client.learner(url, { firstName, lastName }));
  });

  it.each([
    ['ZOE', ['Zoë']],
    ['e\u0301mile', ['Émile']],
    ['weiss soren', ['Søren Weiß']],
    ['SØREN', ['Søren Weiß']],
    ['ren eis', ['Søren Weiß']],
    ["d'luk", ['D’Łukasz']],
    ['ольга', ['Ольга']],
    ['小明', ['王小明']],
    ['%', ['100%']],
    ['a_b', ['a_b']],
    ['z_e', []],
    ['.*', []],
    ['\\ [ (', []],
  ])('finds by the search %s', async (search, names) => {
    expect(await found(search)).toEqual(names);
  });

  it('finds by address, and by the start of an id', async () => {
    const { id, email } = learners[0].user;
    for (const search of [email.toUpperCase(), id.slice(0, 8), id.slice(0, 14), id]) {
      expect((await getList({ search })).body).toMatchObject([{ id }]);
    }
  });

  it('sorts and pages, with the total in a header', async () => {
    const query = { search: `${lastName} `, sort: 'email', order: 'asc', limit: 3, offset: 3 };
    const { body, headers } = await getList(query);
    const emails = (await getList({ ...query, limit: 8, offset: 0 })).body.map(
      ({ email }) => email,
    );
    expect(headers['x-total-count']).toBe('8');
    expect(body.map(({ email }) => email)).toEqual(emails.slice(3, 6));

    const inOrder = ['Émile', 'Søren Weiß', 'Zoë'];
    const byName = await found('', { sort: 'name', order: 'asc' });
    expect(byName.filter((name) => inOrder.includes(name))).toEqual(inOrder);
    expect(await found('')).toEqual(NAMES.toReversed());
  });

  it('counts those who have just joined as active today', async () => {
    await Client.learner(url);
    const { total, activeToday } = await admin.read('/api/admin/users/statistics');
    expect(activeToday).toBeGreaterThan(0);
    expect(activeToday).toBeLessThanOrEqual(total);
  });

  it('filters by role and access', async () => {
    await admin.put(userPath(learners[0], '/role'), { role: 'admin' }).expect(200);
    await admin.put(userPath(learners[1], '/access')).expect(204);

    await eventually(async () =>
      expect(await found('', { access: 'full' })).toEqual(['Émile', 'Zoë']),
    );
    expect(await found('', { role: 'admin' })).toEqual(['Zoë']);
    expect(await found('', { role: 'learner', access: 'preview' })).toHaveLength(6);
  });

  it.each(['sort=id', 'order=up', 'role=owner', 'access=1', 'search=%00', 'search=a&search=b'])(
    'refuses the query %s',
    async (query) => {
      const { body } = await admin.get(`/api/admin/users?${query}`).expect(400);
      expect(Object.keys(body.fields)).toEqual([query.split('=')[0]]);
    },
  );
});

it('exports all 120 of a filter at 25 a page, with formulas as text and accents intact', async () => {
  const lastName = newFamily();
  const names = ['=1+1', 'Ėglė', ...Array.from({ length: 118 }, (_, index) => `Learner ${index}`)];
  const rows = names.map((firstName) => `${newEmail()},${firstName},${lastName}`);
  const file = ['Email,First name,Last name', ...rows].join('\n');
  await imported(admin, 'learners', file, { apply: true, invite: false });

  const query = { search: lastName, limit: 25, offset: 25 };
  expect((await getList(query)).body).toHaveLength(25);
  const { text } = await getList(query, 'users.csv');
  const firstNames = parse(text, { bom: true, columns: true }).map((row) => row['First name']);

  expect(text.startsWith('\ufeff')).toBe(true);
  expect(firstNames).toHaveLength(120);
  expect(firstNames.slice(25, 50)).toEqual(
    (await getList(query)).body.map(({ firstName }) => firstName.replace(/^=/, "'=")),
  );
  expect(firstNames).toEqual(expect.arrayContaining(["'=1+1", 'Ėglė']));
});

it("shows a learner's answers, progress and what gives them access", async () => {
  const owner = await Client.learner(url);
  const learner = await Client.learner(url);
  const { orderId } = await buy(owner, { seats: 2 });
  const { body } = await owner.put(`/api/teams/${orderId}/seats/2/invitation`, {}).expect(200);
  await learner.post('/api/invitations/accept', { token: tokenIn(body.link) }).expect(200);
  await admin.put(userPath(learner, '/access')).expect(204);
  await learner.post('/api/onboarding', onboardingAnswers()).expect(200);
  const { progressPercentage: percent } = await learner.complete(
    'how-ai-works',
    'fluent-and-wrong',
  );

  expect(await admin.read(userPath(owner, '/access'))).toMatchObject([
    { kind: 'purchase', orderId },
  ]);
  expect(await admin.read(userPath(learner, '/access'))).toMatchObject([
    { kind: 'seat', orderId },
    { kind: 'grant' },
  ]);
  expect(await admin.read(userPath(learner, '/onboarding'))).toEqual(onboardingAnswers());
  expect(await admin.read(userPath(learner, '/progress'))).toContainEqual(
    expect.objectContaining({ moduleId: 'how-ai-works', percent }),
  );
});

describe("a learner's data", () => {
  it('is one file from every service, with no secret and no key of a quiz not passed', async () => {
    const learner = await Client.learner(url);
    const moduleId = 'how-ai-works';
    const { content } = await learner.read(`/api/modules/${moduleId}`);
    await learner.complete(moduleId, ...content.sections.map(({ id }) => id));
    const attempt = await learner.startQuiz(moduleId);
    await learner.answer(attempt.id, attempt.questions[0].id, 0);
    await learner.post(`/api/quiz-attempts/${attempt.id}/submit`).expect(200);
    await learner.startQuiz(moduleId);
    await learner.post('/api/onboarding', onboardingAnswers()).expect(200);
    await learner.patch('/api/study-plan', { goalMinutes: 20 }).expect(200);
    await learner.post('/api/business-impact', metric()).expect(201);
    const { orderId } = await buy(learner, { seats: 2, company: 'Acme' });
    const email = newEmail();
    await learner.put(`/api/teams/${orderId}/seats/2/invitation`, { email }).expect(200);
    await ask(learner, 'What is churn?');

    for (const [client, path] of [
      [learner, '/api/profile/data'],
      [admin, userPath(learner, '/data')],
    ]) {
      const { body, text } = await client.get(path).expect('content-disposition', /^attachment/);
      expect(body).toMatchObject({
        account: {
          profile: { email: learner.user.email },
          onboarding: onboardingAnswers(),
          studyPlan: { goalMinutes: 20 },
        },
        learning: {
          modules: [{ moduleId }],
          quizAttempts: [{ status: 'graded', passed: false }, { status: 'open' }],
          businessMetrics: [metric()],
        },
        purchases: { orders: [{ id: orderId, company: 'Acme' }], invitationsSent: [{ email }] },
        mentor: { conversation: [{ question: 'What is churn?', answer: expect.any(String) }] },
      });
      expect(text).not.toMatch(/"\w*(correctAnswer|explanation|hash|token|secret)\w*":|argon2/i);
    }
  });

  it('is erased with their password, and their address is free again', async () => {
    const learner = await Client.learner(url);
    const erase = (currentPassword) => learner.post('/api/profile/deletion', { currentPassword });

    expect((await erase('a wrong one').expect(400)).body.fields).toHaveProperty('currentPassword');
    await learner.get('/api/auth/user').expect(200);
    await erase(PASSWORD)
      .expect(204)
      .expect('set-cookie', /Max-Age=0/);

    await eventually(() => learner.get('/api/auth/user').expect(401));
    await admin.get(userPath(learner)).expect(404);
    await admin.get(userPath(learner, '/data')).expect(404);
    await Client.learner(url, { email: learner.user.email });
  });
});
