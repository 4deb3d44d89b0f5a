import { DAY } from '@academy/platform';
import {
  ask,
  askInParts,
  Client,
  eventually,
  FakeModel,
  MODEL_ANSWER,
  sampleSection,
} from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { SHIPPED_COURSE } from '../support/tiny-course';
import { onboardingAnswers } from '../support/sample-bodies';

const model = new FakeModel();
beforeAll(() => model.start());
afterAll(() => model.stop());

const academy = academyWithClock(() => ({
  ...SHIPPED_COURSE,
  LLM_BASE_URL: model.url,
  LLM_MODEL: 'small',
  LLM_LEARNER_DAILY_LIMIT: '4',
  LLM_ACADEMY_DAILY_LIMIT: '7',
}));

const QUESTION = 'what is a hallucination?';
const QUOTED = { message: expect.stringMatching(/^> /), source: 'course' };
const lastMessage = async (client) => (await client.read('/api/ai-mentor/messages')).at(-1);
const sentToModel = () => JSON.stringify(model.requests);
let admin, learner;

beforeAll(() => eventually(async () => expect(await academy.backlog()).toBe(0)));
beforeEach(async () => {
  academy.clock.advance(DAY);
  model.requests.length = 0;
  admin = await Client.admin(academy.url);
  learner = await Client.learner(academy.url, { firstName: 'Zuleika', lastName: 'Dobson' });
});

it('streams an answer as it is written from the passages, and keeps it', async () => {
  let reply;
  model.scripts.push((each) => (reply = each.say('It makes')));
  const { parts, ended } = await askInParts(learner, QUESTION);
  await eventually(() => expect(parts).toMatchObject([{ type: 'start' }, { text: 'It makes' }]));
  reply.say(' things up.').finish();
  await ended;

  expect(parts.at(-1)).toMatchObject({
    type: 'done',
    message: 'It makes things up.',
    source: 'model',
  });
  expect(parts.at(-1).citations[0].sectionId).toBe('fluent-and-wrong');
  expect(model.requests[0].body.messages.at(-1).content).toMatch(
    /\*\*hallucination\*\*[^]*Question: what is a hallucination\?$/,
  );
  expect(await lastMessage(learner)).toMatchObject({
    content: 'It makes things up.',
    source: 'model',
  });

  await ask(learner, 'give me an example');
  expect(model.requests[1].body.messages.slice(1, 3)).toEqual([
    { role: 'user', content: QUESTION },
    { role: 'assistant', content: 'It makes things up.' },
  ]);
});

it('stops the model when the learner hangs up', async () => {
  model.scripts.push((reply) => reply.say('It makes'));
  const { parts, close } = await askInParts(learner, QUESTION);
  await eventually(() => expect(parts).toHaveLength(2));
  close();

  await eventually(async () =>
    expect(await lastMessage(learner)).toMatchObject({ content: 'It makes', stopped: true }),
  );
  await eventually(() => expect(model.requests[0].isClosed).toBe(true));
});

it('replaces a broken answer with the passages, at no cost to the learner', async () => {
  for (let time = 0; time < 4; time++) {
    model.scripts.push((reply) => reply.say('It makes').response.end());
    expect(await ask(learner, QUESTION)).toMatchObject({ ...QUOTED, fallback: 'model_failed' });
  }
  expect((await lastMessage(learner)).content).toEqual(QUOTED.message);
  expect((await ask(learner, QUESTION)).message).toBe(MODEL_ANSWER);
});

it("shows an admin the provider's reason for a failure, without the question", async () => {
  const refusal = { message: `No credit for "${QUESTION}"`, code: 'insufficient_quota' };
  model.scripts.push((reply) => reply.refuse(429, refusal));
  await ask(learner, QUESTION);

  const { failures } = await admin.read('/api/admin/mentor/model');
  expect(failures[0]).toEqual({
    at: academy.clock.now().toISOString(),
    reason: 'Status 429: [insufficient_quota] No credit for "…?"',
  });
});

it('keeps to both daily limits, even with questions asked at once, and records usage', async () => {
  const fallbacks = async (client) => {
    const answers = await Promise.all(Array.from({ length: 5 }, () => ask(client, QUESTION)));
    return answers.map(({ fallback }) => fallback).filter(Boolean);
  };
  expect(await fallbacks(learner)).toEqual(['learner_limit']);
  const others = [admin, await Client.learner(academy.url)];
  expect((await Promise.all(others.map(fallbacks))).flat()).toEqual(Array(7).fill('academy_limit'));
  // It is tomorrow there, which brings no fresh allowance.
  await learner.patch('/api/profile', { timeZone: 'Pacific/Kiritimati' }).expect(200);
  const { id, ...limited } = await ask(learner, QUESTION);
  expect(limited).toMatchObject({ ...QUOTED, fallback: 'learner_limit' });
  await learner.put(`/api/ai-mentor/messages/${id}/rating`, { rating: 'down' }).expect(204);
  await ask(learner, 'who won the football?');

  const totals = {
    questions: 17,
    learners: 3,
    unanswered: 1,
    limited: 9,
    thumbsUp: 0,
    thumbsDown: 1,
    modelCalls: 7,
    modelFailures: 0,
    promptTokens: 4900,
    completionTokens: 84,
  };
  expect(model.requests).toHaveLength(7);
  expect(await admin.read('/api/admin/mentor/usage?days=1')).toEqual({
    model: 'small',
    dailyLimits: { learner: 4, academy: 7 },
    totals,
    days: [{ day: academy.clock.now().toISOString().slice(0, 10), ...totals }],
  });

  academy.clock.advance(DAY);
  expect((await admin.read('/api/admin/mentor/usage?days=2')).days).toMatchObject([
    totals,
    { questions: 0 },
  ]);
  expect((await ask(learner, QUESTION)).source).toBe('model');
});

it('tells the model what the learner wants, and not who they are', async () => {
  await learner.post('/api/onboarding', onboardingAnswers()).expect(200);
  const { email, id } = learner.user;
  await ask(
    learner,
    `I am Zuleika Dobson (${email}) of Acme. Why does AI make things up and invent sources?`,
  );
  await ask(learner, 'tell me more');

  expect(model.requests).toHaveLength(2);
  expect(sentToModel()).toMatch('They want to save time');
  expect(sentToModel()).not.toMatch(new RegExp(`Zuleika|Dobson|Acme|anvils|example\\.com|${id}`));
});

it('shows the model no locked lesson, even from an earlier answer', async () => {
  const access = `/api/admin/users/${learner.user.id}/access`;
  await admin.put(access).expect(204);
  model.scripts.push((reply) => reply.say('It is a cousin of lead scoring.').finish());
  await ask(learner, 'what is a churn model?');
  expect(sentToModel()).toMatch('cousin of');

  await admin.delete(access).expect(204);
  await eventually(async () =>
    expect((await learner.read('/api/auth/user')).hasAccess).toBe(false),
  );
  model.requests.length = 0;
  for (const question of ['tell me more', 'what is a churn model?']) await ask(learner, question);
  await ask(learner, QUESTION);
  expect(model.requests).toHaveLength(1);
  expect(sentToModel()).not.toMatch('cousin of');
});

it('shows the model nothing of a quiz before it is passed, and is not asked during one', async () => {
  const { id } = await admin.createModule({ content: { sections: [sampleSection('a')] } });
  await learner.complete(id, 'a');
  await eventually(async () => expect(await academy.backlog()).toBe(0));
  await learner.startQuiz(id);
  await ask(learner, QUESTION);
  expect(model.requests).toEqual([]);

  // An attempt that was left open stops mattering when its time runs out.
  academy.clock.advance(DAY / 48);
  for (const question of ['why did I miss that question?', 'explain this section'])
    await ask(learner, question);
  expect(model.requests).toHaveLength(1);
  expect(sentToModel()).not.toMatch(/Secret|Question 0|North/);

  await learner.takeQuiz(id, 3);
  await ask(learner, 'why did I miss that question?');
  expect(sentToModel()).toMatch('Secret explanation 3');
});

it("erases a learner's words, even those of an answer that is still being written", async () => {
  const words = () =>
    academy.query(`
      select from (select t::text from mentor.turns t union all select g::text from mentor.gaps g
        union all select e::text from mentor.events e) as rows (row) where row like '%quokka%'`);
  await ask(learner, 'what do quokkas eat?');
  let reply;
  model.scripts.push((each) => (reply = each.say('A quokka')));
  const { parts, ended } = await askInParts(learner, QUESTION);
  await eventually(() => expect(parts).toHaveLength(2));
  expect(await words()).toHaveLength(2);

  await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
  await eventually(async () => expect(await words()).toEqual([]));
  reply.finish();
  await ended;
  expect(await words()).toEqual([]);
});
