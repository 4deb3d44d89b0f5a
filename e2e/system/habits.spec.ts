import { DAY, HOUR, MINUTE } from '@academy/platform';
import {
  assessmentAnswers,
  Client,
  eventually,
  joinQuest,
  readXpHistory,
  readLevel,
  findQuest,
  sampleQuiz,
  sampleSections,
} from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';

// What takes days: quests, challenges, freezes, review and the periods of the analytics.

const academy = academyWithClock();
const { clock } = academy;
const caughtUp = () => eventually(async () => expect(await academy.backlog()).toBe(0));
const SECTIONS = Array.from({ length: 100 }, (_, index) => `s${index}`);
const MONDAY_9 = '2027-03-08T09:00-08:00';
let quizId, longId, learner, done;

async function study(count = 1) {
  const sections = SECTIONS.slice(done, done + count);
  done += count;
  await learner.complete(longId, ...sections);
  await caughtUp();
}

async function passQuiz(right) {
  await learner.complete(quizId, 'a', 'b', 'c', 'd');
  await learner.takeQuiz(quizId, right);
  await caughtUp();
}

beforeAll(async () => {
  const admin = await Client.admin(academy.url);
  quizId = (await admin.createModule({ quiz: sampleQuiz(12) })).id;
  longId = (await admin.createModule({ content: sampleSections(...SECTIONS), quiz: null })).id;
});
beforeEach(async () => {
  clock.set(MONDAY_9);
  learner = await Client.learner(academy.url, { timeZone: 'America/Los_Angeles' });
  done = 0;
});

it("ends a quest with the learner's Sunday, across a clock change, and offers it anew", async () => {
  const { id, weekEnd } = await joinQuest(learner, 'first-steps');
  expect(weekEnd).toBe('2027-03-15T07:00:00.000Z');
  clock.set('2027-03-14T23:59-07:00');
  await study(2);
  expect((await findQuest(learner, 'first-steps')).userProgress.currentProgress).toBe(2);

  clock.advance(MINUTE);
  await study();
  expect((await findQuest(learner, 'first-steps')).userProgress).toBeNull();
  await learner.post('/api/join-quest', { questId: id }).expect(404);
  expect((await readXpHistory(learner)).filter(({ kind }) => kind === 'quest')).toEqual([]);

  const xpIn = async (period) => (await learner.read(`/api/leaderboard?period=${period}`)).me.xp;
  expect([await xpIn('weekly'), await xpIn('all-time')]).toEqual([30, 80]);
});

it('lets a challenge expire, and be started again from nothing', async () => {
  const start = async () =>
    (await learner.post('/api/start-challenge', { challengeId: 'quick-start' })).body.userChallenge;
  expect((await start()).expiresAt).toBe('2027-03-11T08:00:00.000Z');
  await study(4);
  clock.advance(DAY);
  expect(await start()).toMatchObject({ currentScore: 4, expiresAt: '2027-03-11T08:00:00.000Z' });

  clock.advance(2 * DAY);
  await passQuiz();
  const [{ userChallenge }] = await learner.read('/api/challenge-modes');
  expect(userChallenge).toMatchObject({ currentScore: 4, isExpired: true, isCompleted: false });

  clock.advance(MINUTE);
  expect(await start()).toMatchObject({ currentScore: 0, isExpired: false });
});

it('covers one missed day with a freeze, and not a second', async () => {
  await study(100);
  await learner.post('/api/streak-freezes').expect(200);

  clock.advance(2 * DAY);
  await passQuiz();
  const { currentStreak, week } = await learner.stats();
  expect(currentStreak).toBe(2);
  expect(week.filter(({ frozen }) => frozen)).toMatchObject([{ day: '2027-03-09' }]);
  expect((await readLevel(learner)).freezes.held).toBe(0);

  clock.advance(2 * DAY);
  expect(await learner.stats()).toMatchObject({ currentStreak: 0, longestStreak: 2 });
});

describe('the review', () => {
  async function review() {
    const { questions } = await learner.read('/api/review');
    const waits = [];
    for (const { moduleId, questionId } of questions) {
      const answer = { moduleId, questionId, option: Number(questionId.slice(1)) % 4 };
      waits.push((await learner.post('/api/review/answers', answer).expect(200)).body.dueInDays);
    }
    await caughtUp();
    return { why: questions.map(({ why }) => why), waits };
  }

  it('asks missed questions first, eight a day, and then less and less often', async () => {
    await passQuiz(10);
    clock.advance(3 * DAY);
    const first = await review();
    expect(first.why).toEqual(['missed', 'missed', ...Array(6).fill('due')]);
    expect(first.waits[0]).toBeLessThan(first.waits[7]);
    expect((await review()).why).toEqual([]);

    clock.advance(DAY);
    expect((await review()).why).toEqual(Array(4).fill('due'));
    expect((await learner.stats()).currentStreak).toBe(2);

    clock.advance(25 * DAY);
    expect(Math.min(...(await review()).waits)).toBeGreaterThan(first.waits[7]);
  });

  it('gives a learner who has finished everything a quest to complete, in any week', async () => {
    await study(100);
    await passQuiz();
    for (let week = 1; week <= 3; week++) {
      // On a Sunday, with the least time left.
      clock.advance(week === 1 ? 6 * DAY : 7 * DAY);
      await joinQuest(learner, 'refresher');
      await review();
      expect((await findQuest(learner, 'refresher')).userProgress.isCompleted).toBe(true);
    }
    expect(await findQuest(learner, 'deep-dive')).toBeUndefined();
    expect(await findQuest(learner, 'put-to-the-test')).toBeUndefined();
  });
});

it('filters all of the analytics by the period, and compares it with the one before', async () => {
  async function workADay(minutes, sections, projectedReturn, ...wrong) {
    clock.advance(HOUR);
    await learner.post('/api/study-time', { moduleId: longId, seconds: minutes * 60 });
    await study(sections);
    await learner.post('/api/roi-calculations', { investmentAmount: 100, projectedReturn });
    await learner.post('/api/business-impact', { metricType: 'revenue' });
    await learner.post('/api/skill-assessment', assessmentAnswers(...wrong));
  }
  await workADay(6, 1, 1000, 1, 2);
  clock.advance(7 * DAY);
  await workADay(30, 3, 500, 1);

  const week = await learner.read('/api/analytics?days=7');
  expect(week).toMatchObject({
    firstDay: '2027-03-09',
    lastDay: '2027-03-15',
    totals: { minutes: 30, engagement: 80, roi: 1300, metrics: 2 },
    totalsBefore: { minutes: 6, engagement: 30, roi: 900, metrics: 1 },
    learning: [{ moduleId: longId, sessionDuration: 30, actions: 3 }],
    assessments: [{ overallScore: 90 }],
  });
  expect(week.skills[0]).toMatchObject({ preAssessmentScore: 0, postAssessmentScore: 50 });
  expect(await learner.read('/api/analytics')).toMatchObject({
    firstDay: '2027-03-08',
    totalsBefore: null,
    totals: { minutes: 36, engagement: 55, roi: 1300, metrics: 2 },
  });

  clock.advance(7 * DAY);
  expect(await learner.read('/api/analytics?days=7')).toMatchObject({
    learning: [],
    skills: [],
    metrics: [{}, {}],
    roi: [{}, {}],
    totals: { minutes: 0, engagement: null, roi: 1300, metrics: 2 },
  });
  for (const list of ['business-impact', 'roi-calculations']) {
    expect(await learner.read(`/api/${list}?days=7`)).toHaveLength(2);
  }
});
