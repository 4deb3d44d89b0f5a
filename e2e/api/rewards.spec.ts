import {
  Client,
  eventually,
  joinQuest,
  readXpHistory,
  readLevel,
  openLiveStream,
  findQuest,
  sampleSections,
  untilRewarded,
  zoneAtNoon,
} from '@academy/testing';

const url = process.env.ACADEMY_URL;
const newLearner = (details) => Client.learner(url, { timeZone: zoneAtNoon(), ...details });
const kinds = (entries) => entries.map(({ kind }) => kind).sort();
let admin, learner, moduleId;

beforeAll(async () => {
  admin = await Client.admin(url);
  moduleId = (await admin.createModule()).id;
});
beforeEach(async () => {
  learner = await newLearner();
});

it('rewards a section that is completed 20 times once, with one step of a quest', async () => {
  await joinQuest(learner, 'first-steps');
  await Promise.all(Array.from({ length: 20 }, () => learner.complete(moduleId, 'a')));

  expect(kinds(await untilRewarded(learner, 'study-day'))).toEqual(['section', 'study-day']);
  expect(await readLevel(learner)).toMatchObject({ currentXp: 30, xpToNextLevel: 970, gems: 1 });
  expect((await findQuest(learner, 'first-steps')).userProgress.currentProgress).toBe(1);
});

it('gives nothing for a claim, nor for passing again with the key in hand', async () => {
  await learner.post('/api/progress', { moduleId, completed: true, quizScore: 100 }).expect(200);
  await learner.complete(moduleId, 'a', 'b', 'c', 'd');
  await learner.takeQuiz(moduleId, 3);
  await learner.takeQuiz(moduleId);
  // A learner's events are handled in order, so this one comes after all of those.
  await learner.complete('how-ai-works', 'fluent-and-wrong');
  await untilRewarded(learner, 'study-day');

  const entries = await untilRewarded(learner, 'section', 5);
  expect(kinds(entries)).toEqual(['module', 'quiz', ...Array(5).fill('section'), 'study-day']);
  expect(entries.map(({ description }) => description)).toEqual(
    expect.arrayContaining(['Finished “Section A”', 'Passed the quiz of Sample module']),
  );
  expect(await readLevel(learner)).toMatchObject({ currentXp: 260, gems: 11 });
});

it('counts a quest from joining, rewards it once, and says so on the open page', async () => {
  await learner.complete(moduleId, 'a');
  await untilRewarded(learner, 'study-day');
  const page = await openLiveStream(learner);
  const { title } = await joinQuest(learner, 'first-steps');
  await learner.complete(moduleId, 'b', 'c');
  await untilRewarded(learner, 'section', 3);
  expect((await joinQuest(learner, 'first-steps')).userProgress).toEqual({
    currentProgress: 2,
    isCompleted: false,
  });

  await learner.complete(moduleId, 'd');
  await eventually(() =>
    expect(page.notices).toContainEqual({
      type: 'rewards',
      xp: 70,
      gems: 5,
      milestones: [{ kind: 'quest', name: title }],
    }),
  );
  page.close();
  expect((await joinQuest(learner, 'first-steps')).userProgress.isCompleted).toBe(true);
  await learner.post('/api/join-quest', { questId: 'first-steps-2020-01-06' }).expect(404);
});

it('multiplies the XP of a challenge that is completed, once', async () => {
  const start = () => learner.post('/api/start-challenge', { challengeId: 'quick-start' });
  expect((await start().expect(200)).body.userChallenge).toMatchObject({ targetScore: 5 });
  await learner.complete(moduleId, 'a', 'b', 'c', 'd');
  await learner.takeQuiz(moduleId);

  expect(await untilRewarded(learner, 'challenge')).toContainEqual(
    expect.objectContaining({ kind: 'challenge', xp: (4 * 20 + 50) * 0.5, gems: 10 }),
  );
  expect((await start().expect(409)).body.code).toBe('challenge_completed');
});

it('opens a challenge with its level, and pays gems for each level', async () => {
  const start = () => learner.post('/api/start-challenge', { challengeId: 'sprint' });
  expect((await start().expect(409)).body.code).toBe('level_too_low');
  expect((await learner.post('/api/streak-freezes').expect(409)).body.code).toBe('too_few_gems');

  const ids = Array.from({ length: 100 }, (_, index) => `s${index}`);
  const long = await admin.createModule({ content: sampleSections(...ids), quiz: null });
  await learner.complete(long.id, ...ids);
  await untilRewarded(learner, 'study-day');
  await untilRewarded(learner, 'module');

  expect(await readLevel(learner)).toMatchObject({ currentLevel: 3, currentXp: 2110, gems: 51 });
  await start().expect(200);

  const tries = await Promise.all([1, 2, 3].map(() => learner.post('/api/streak-freezes')));
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(await readLevel(learner)).toMatchObject({ gems: 21, freezes: { held: 1 } });
  expect((await readXpHistory(learner))[0]).toMatchObject({ kind: 'freeze', gems: -30 });
});

it.each(['weekly', 'all-time'])(
  'ranks a learner on the %s leaderboard by a short name, until they opt out',
  async (period) => {
    const board = (client) => client.read(`/api/leaderboard?period=${period}`);
    const isListed = async () => JSON.stringify(await board(learner)).includes(`${name} S.`);
    const name = `Ėglė${Date.now() % 100_000}`;
    const star = await newLearner({ firstName: `${name} Maria`, lastName: 'Silva' });
    const ids = Array.from({ length: 40 }, (_, index) => `s${index}`);
    await star.complete(
      (await admin.createModule({ content: sampleSections(...ids), quiz: null })).id,
      ...ids,
    );
    await untilRewarded(star, 'study-day');
    await untilRewarded(star, 'module');

    const { entries, me } = await board(star);
    expect(me).toMatchObject({ xp: 910, rank: expect.any(Number), visible: true });
    expect(entries).toContainEqual({
      rank: expect.any(Number),
      displayName: `${name} S.`,
      xp: 910,
      isMe: true,
    });
    expect((await board(learner)).me).toMatchObject({ rank: null, xp: 0 });

    await star.put('/api/leaderboard/visibility', { visible: false }).expect(204);
    expect(await isListed()).toBe(false);
    expect((await board(star)).me).toMatchObject({ rank: null, xp: 910, visible: false });
    await star.put('/api/leaderboard/visibility', { visible: true }).expect(204);
    expect(await isListed()).toBe(true);
  },
);
