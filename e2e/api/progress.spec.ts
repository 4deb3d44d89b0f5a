import { Client, eventually, openLiveStream, sampleSections } from '@academy/testing';

const url = process.env.ACADEMY_URL;
const videoUrl = 'https://video.example.com/lesson.mp4';
let admin, learner, moduleId;
const report = async (body) =>
  (await learner.post('/api/progress', { moduleId, ...body }).expect(200)).body;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
  moduleId = (await admin.createModule()).id;
});

it('shows and saves the same percent: 60 for sections, 20 for the video and 20 for the quiz', async () => {
  await admin.editModule(moduleId, { videoUrl });
  expect((await report({ sectionsCompleted: [0, 1, 2, 3] })).progressPercentage).toBe(60);

  const watched = await report({ videoWatched: true });
  expect(watched).toMatchObject({ progressPercentage: 80, completed: false });
  expect(await learner.progress(moduleId)).toEqual(watched);

  await learner.takeQuiz(moduleId);
  expect(await learner.progress(moduleId)).toMatchObject({
    progressPercentage: 100,
    completed: true,
    quizCompleted: true,
    quizScore: 100,
  });
});

it('stays completed and at 100 when a fifth section is added, and then finished', async () => {
  await learner.complete(moduleId, 'a', 'b', 'c', 'd');
  await learner.takeQuiz(moduleId);
  const done = { completed: true, progressPercentage: 100 };
  expect(await learner.progress(moduleId)).toMatchObject({ ...done, newSectionIds: [] });

  await admin.editModule(moduleId, { content: sampleSections('a', 'b', 'c', 'd', 'e') });
  expect(await learner.progress(moduleId)).toMatchObject({ ...done, newSectionIds: ['e'] });
  expect(await learner.complete(moduleId, 'e')).toMatchObject({ ...done, newSectionIds: [] });
});

it('keeps ticks on their sections when the sections are reordered', async () => {
  await report({ sectionsCompleted: [0, 1] });
  await admin.editModule(moduleId, { content: sampleSections('c', 'a', 'b') });

  expect(await learner.progress(moduleId)).toMatchObject({
    sectionIds: ['a', 'b'],
    sectionsCompleted: [1, 2],
  });
  expect((await report({ sectionsCompleted: [0] })).sectionIds).toEqual(['c', 'a', 'b']);
});

it('keeps the work of two tabs that each report from stale state', async () => {
  await report({ sectionsCompleted: [0] });
  await Promise.all([report({ sectionsCompleted: [0, 1] }), report({ sectionsCompleted: [0, 2] })]);
  expect((await report({ sectionsCompleted: [] })).sectionsCompleted).toEqual([0, 1, 2]);
});

it('ignores a claim to have completed the module and passed its quiz', async () => {
  const claims = { completed: true, progressPercentage: 100, quizCompleted: true, quizScore: 100 };
  expect(await report({ sectionsCompleted: [0, 1, 2, 3], ...claims })).toMatchObject({
    completed: false,
    progressPercentage: 80,
    quizCompleted: false,
    quizScore: null,
  });
});

it('keeps a video watched when it is reopened briefly', async () => {
  await admin.editModule(moduleId, { videoUrl });
  await report({ videoWatched: true });
  expect((await report({ videoWatched: false })).videoWatched).toBe(true);
});

it('completes the module when an edit removes the last thing left to do, which is no studying', async () => {
  await learner.complete(moduleId, 'a', 'b');
  const { updatedAt } = await learner.progress(moduleId);
  await admin.editModule(moduleId, { content: sampleSections('a', 'b'), quiz: null });
  await eventually(async () =>
    expect(await learner.progress(moduleId)).toMatchObject({
      completed: true,
      progressPercentage: 100,
      updatedAt,
    }),
  );
});

it.each([
  [{ sectionIds: ['a', 'nowhere'] }, 'sectionIds'],
  [{ sectionsCompleted: [0, 4] }, 'sectionsCompleted'],
])('saves no part of %j', async (body, field) => {
  const response = await learner.post('/api/progress', { moduleId, ...body }).expect(400);
  expect(Object.keys(response.body.fields)).toEqual([field]);
  expect(await learner.progress(moduleId)).toBeUndefined();
});

it('counts no more study time than has passed, however it is reported', async () => {
  const began = Date.now();
  const fresh = await Client.learner(url);
  const tabs = Array.from({ length: 10 }, () =>
    fresh.post('/api/study-time', { moduleId, seconds: 3600 }).expect(200),
  );
  const counted = (await Promise.all(tabs)).reduce((sum, { body }) => sum + body.secondsCounted, 0);
  const { timeSpent } = (
    await fresh.post('/api/progress', { moduleId, timeSpent: 500 }).expect(200)
  ).body;

  const seconds = (Date.now() - began) / 1000;
  expect(counted).toBeLessThanOrEqual(seconds);
  expect(timeSpent).toBeLessThanOrEqual(seconds / 60);
});

describe('a bookmark', () => {
  const path = () => `/api/modules/${moduleId}/bookmark`;
  const video = { url: '/media/intro.webm', seconds: 42 };

  it("keeps the section and the video's position apart, for that learner only", async () => {
    await learner.put(path(), { sectionId: 'c' }).expect(200);
    await learner.put(path(), { video }).expect(200, { sectionId: 'c', video });

    const other = await Client.learner(url);
    expect(await other.read(path())).toEqual({ sectionId: null, video: null });
    expect(await learner.progress(moduleId)).toBeUndefined();
  });

  it("is in the learner's download", async () => {
    await learner.put(path(), { sectionId: 'c', video }).expect(200);
    const { learning } = await learner.read('/api/profile/data');
    expect(learning.bookmarks).toEqual([{ moduleId, sectionId: 'c', video }]);
  });

  it('is not moved back by a device that was offline', async () => {
    await learner.put(path(), { sectionId: 'c', video }).expect(200);
    const older = { sectionId: 'a', video: { ...video, seconds: 3 }, secondsAgo: 600 };
    await learner.put(path(), older).expect(200, { sectionId: 'c', video });
  });

  it('is refused for a section that the module does not have', async () => {
    const { body } = await learner.put(path(), { sectionId: 'z' }).expect(400);
    expect(body.fields).toHaveProperty('sectionId');
  });
});

it('lists records in the order of the course', async () => {
  const { id: first } = await admin.createModule({ moduleNumber: 0 });
  await learner.complete(moduleId, 'a');
  await learner.complete(first, 'a');
  expect((await learner.read('/api/progress')).map((record) => record.moduleId)).toEqual([
    first,
    moduleId,
  ]);
});

it("keeps each learner's progress their own", async () => {
  const other = await Client.learner(url);
  await report({ sectionIds: ['a'], userId: other.user.id, learnerId: other.user.id });
  expect(await other.read(`/api/progress?userId=${learner.user.id}`)).toEqual([]);
});

it("tells the learner's open pages of their progress and streak, once, and nobody else's", async () => {
  const other = await Client.learner(url);
  const page = await openLiveStream(learner);
  const otherPage = await openLiveStream(other);
  const own = ({ notices }) =>
    notices.filter(({ type }) => type === 'progress' || type === 'streak');
  expect(page.response.headers['content-type']).toBe('text/event-stream');

  await Promise.all(Array.from({ length: 20 }, () => learner.complete(moduleId, 'a')));
  await eventually(() => expect(own(page)).toContainEqual({ type: 'streak', currentStreak: 1 }));
  expect(own(page).filter(({ type }) => type === 'progress')).toEqual([
    { type: 'progress', moduleId },
  ]);
  expect((await learner.stats()).currentStreak).toBe(1);
  expect(own(otherPage)).toEqual([]);

  otherPage.close();
  await learner.get('/api/logout');
  await page.ended;
});
