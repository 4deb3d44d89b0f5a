import { DAY, HOUR, MINUTE, SECOND } from '@academy/platform';
import {
  Client,
  eventually,
  readXpHistory,
  PASSWORD,
  findQuest,
  sampleSections,
} from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';

const academy = academyWithClock();
const { clock } = academy;
const caughtUp = () => eventually(async () => expect(await academy.backlog()).toBe(0));
let moduleId;

beforeAll(async () => {
  moduleId = (await (await Client.admin(academy.url)).createModule()).id;
});

describe('the streak', () => {
  async function studyAt(timeZone, ...times) {
    clock.set(times[0]);
    const learner = await Client.learner(academy.url, { timeZone });
    for (const [index, time] of times.entries()) {
      clock.set(time);
      await learner.complete(moduleId, 'abcd'[index]);
    }
    await caughtUp();
    return learner;
  }

  it('is 2 after Monday 09:00 and Tuesday 20:00 in Los Angeles', async () => {
    const learner = await studyAt(
      'America/Los_Angeles',
      '2027-03-01T09:00-08:00',
      '2027-03-02T20:00-08:00',
    );
    expect((await learner.stats()).currentStreak).toBe(2);
  });

  it('is 3 after 3, 4 and 5 April 2027 in Sydney, across the clock change', async () => {
    const learner = await studyAt(
      'Australia/Sydney',
      '2027-04-03T00:10+11:00',
      '2027-04-04T23:50+10:00',
      '2027-04-05T00:10+10:00',
    );
    const { currentStreak, week } = await learner.stats();
    expect(currentStreak).toBe(3);
    expect(week.filter(({ studied }) => studied).map(({ day }) => day)).toEqual([
      '2027-04-03',
      '2027-04-04',
      '2027-04-05',
    ]);
  });

  it('ends at the midnight after a missed day', async () => {
    const learner = await studyAt(
      'Asia/Kolkata',
      '2027-05-01T10:00+05:30',
      '2027-05-02T10:00+05:30',
    );
    clock.set('2027-05-03T23:59+05:30');
    expect((await learner.stats()).currentStreak).toBe(2);
    clock.advance(MINUTE);
    expect(await learner.stats()).toMatchObject({ currentStreak: 0, longestStreak: 2 });
  });

  it('counts a day of reading once there has been a minute of it', async () => {
    clock.set('2027-06-01T12:00Z');
    const learner = await Client.learner(academy.url);
    for (const streak of [0, 1]) {
      clock.advance(30 * SECOND);
      await learner
        .post('/api/study-time', { moduleId, seconds: 30 })
        .expect(200, { secondsCounted: 30 });
      await caughtUp();
      expect((await learner.stats()).currentStreak).toBe(streak);
    }
  });
});

describe('a change of time zone', () => {
  /** Each step is a time at which to study, or a time and the zone to move to. */
  async function travel(timeZone, ...steps) {
    clock.set([steps[0]].flat()[0]);
    const learner = await Client.learner(academy.url, { timeZone });
    const sections = [...'abcd'];
    for (const [time, movedTo] of steps.map((step) => [step].flat())) {
      clock.set(time);
      if (movedTo) await learner.patch('/api/profile', { timeZone: movedTo }).expect(200);
      else await learner.complete(moduleId, sections.shift());
      await caughtUp();
    }
    return learner;
  }
  const streakAfter = async (...journey) =>
    (await (await travel(...journey)).stats()).currentStreak;

  it('earns no streak day and no daily XP, east or west', async () => {
    const now = '2027-03-01T11:00Z';
    const learner = await travel(
      'UTC',
      now,
      [now, 'Pacific/Kiritimati'],
      now,
      [now, 'Etc/GMT+12'],
      now,
    );
    expect((await learner.stats()).currentStreak).toBe(1);
    expect((await readXpHistory(learner)).filter(({ kind }) => kind === 'study-day')).toHaveLength(
      1,
    );
  });

  it('brings the next day no sooner after a move east over the date line', async () => {
    const evening = '2027-03-01T23:52-10:00';
    const night = ['2027-03-02T00:03-10:00', '2027-03-02T01:03-10:00'];
    expect(
      await streakAfter('Pacific/Honolulu', evening, [evening, 'Pacific/Auckland'], ...night),
    ).toBe(2);
  });

  it.each([
    ['2027-02-12T00:30+01:00', 2],
    ['2027-02-12T01:00+01:00', 1],
    ['2027-02-12T22:00+01:00', 1],
  ])('gives an hour of grace for an hour east: study at %s makes %i', async (time, streak) => {
    const move = ['2027-02-10T23:30Z', 'Europe/Paris'];
    expect(await streakAfter('Europe/London', '2027-02-10T12:00Z', move, time)).toBe(streak);
  });

  it('keeps the streak of someone who studies every noon while their days are short', async () => {
    const noons = [3, 4, 5].map((day) => `2027-03-0${day}T12:00+11:00`);
    const move = [noons[0], 'Australia/Sydney'];
    expect(await streakAfter('America/Los_Angeles', move, ...noons)).toBe(3);
  });

  it('excuses only one of the days that a move shortens', async () => {
    const [landed, ...later] = ['03T12', '04T16', '06T08'].map((at) => `2027-03-${at}:00+11:00`);
    const move = [landed, 'Australia/Sydney'];
    expect(await streakAfter('America/Los_Angeles', move, landed, ...later)).toBe(1);
  });

  it("dates yesterday's offline study rightly when it arrives after a move", async () => {
    const learner = await travel('UTC', '2027-03-01T12:00Z', ['2027-03-03T01:00Z', 'Europe/Paris']);
    const report = { moduleId, seconds: 600, endedSecondsAgo: 5 * 3600 };
    await learner.post('/api/study-time', report).expect(200);
    await caughtUp();
    expect(await learner.stats()).toMatchObject({ currentStreak: 2, studyTimeToday: 0 });
  });

  it('wins back no day that was missed', async () => {
    const late = '2027-03-03T01:00Z';
    expect(await streakAfter('UTC', '2027-03-01T12:00Z', [late, 'America/Los_Angeles'], late)).toBe(
      1,
    );
  });

  it('wins back no hours of the week', async () => {
    const learner = await travel('UTC', ['2027-03-07T23:00Z', 'America/Los_Angeles']);
    expect((await findQuest(learner, 'first-steps')).weekEnd).toBe('2027-03-08T00:00:00.000Z');
    clock.set('2027-03-08T00:00Z');
    expect((await findQuest(learner, 'first-steps')).id).toBe('first-steps-2027-03-08');
  });

  it('keeps the streak of someone who flies east over the date line', async () => {
    const landed = '2027-03-03T07:00+11:00';
    const streak = await streakAfter(
      'America/Los_Angeles',
      '2027-03-01T09:00-08:00',
      [landed, 'Australia/Sydney'],
      landed,
      '2027-03-04T21:00+11:00',
      '2027-03-05T21:00+11:00',
    );
    expect(streak).toBe(4);
  });

  it('keeps the streak of someone who flies west, and studies that evening', async () => {
    const streak = await streakAfter(
      'Europe/London',
      '2027-03-01T21:00Z',
      ['2027-03-02T15:00-05:00', 'America/New_York'],
      '2027-03-02T21:00-05:00',
      '2027-03-03T21:00-05:00',
      '2027-03-04T21:00-05:00',
    );
    expect(streak).toBe(3);
  });

  it('does not excuse a day that was missed in both zones', async () => {
    const monday = '2027-03-01T12:00Z';
    expect(await streakAfter('UTC', monday, [monday, 'Asia/Tokyo'], '2027-03-03T12:00Z')).toBe(1);
  });
});

describe('study time', () => {
  it("takes a module's total in minutes, as far as the clock allows", async () => {
    clock.set('2027-07-01T23:00Z');
    const learner = await Client.learner(academy.url);
    const claim = async (timeSpent) =>
      (await learner.post('/api/progress', { moduleId, timeSpent })).body.timeSpent;

    clock.advance(10 * MINUTE);
    expect([await claim(500), await claim(500), await claim(3)]).toEqual([10, 10, 10]);
    clock.advance(60 * MINUTE);
    expect(await claim(14)).toBe(14);
    expect(await learner.stats()).toMatchObject({ totalStudyTime: 14, studyTimeToday: 4 });
  });

  it('counts a backlog on its own day after a new sign-in, and nothing from before the account', async () => {
    clock.set('2027-07-10T23:00Z');
    const learner = await Client.learner(academy.url);
    await learner.get('/api/logout');
    clock.set('2027-07-11T02:00Z');
    await learner.authenticate('/api/auth/login', {
      email: learner.user.email,
      password: PASSWORD,
    });
    const claim = async (seconds, endedSecondsAgo) =>
      (await learner.post('/api/study-time', { moduleId, seconds, endedSecondsAgo }).expect(200))
        .body.secondsCounted;

    clock.advance(2 * MINUTE);
    expect(await claim(120, 0)).toBe(120);
    expect(await claim(3600, 2.5 * 3600 + 120)).toBe(1800);
    expect(await claim(3600, 2.5 * 3600 + 120)).toBe(0);
    await caughtUp();
    expect(await learner.stats()).toMatchObject({
      totalStudyTime: 32,
      studyTimeToday: 2,
      currentStreak: 2,
    });
  });

  it('adds twelve hours of backlog a day at most, and goes on counting live reports', async () => {
    clock.set('2027-07-14T10:00Z');
    const learner = await Client.learner(academy.url);
    const claim = async (hoursAgo) => {
      const report = { moduleId, seconds: 3000, endedSecondsAgo: hoursAgo * 3600 };
      return (await learner.post('/api/study-time', report).expect(200)).body.secondsCounted;
    };

    clock.advance(2 * DAY);
    const counted = [];
    for (let hoursAgo = 16; hoursAgo >= 0; hoursAgo--) counted.push(await claim(hoursAgo));
    expect(counted).toEqual([...Array(14).fill(3000), 1200, 0, 3000]);
    clock.advance(23 * HOUR);
    expect(await claim(1)).toBe(0);
    clock.advance(HOUR);
    expect(await claim(1)).toBe(3000);
  });

  it('from the daily review does not make its module the one last worked on', async () => {
    clock.set('2027-07-18T10:00Z');
    const learner = await Client.learner(academy.url);
    await learner.complete(moduleId, 'a');
    const { updatedAt } = await learner.progress(moduleId);

    clock.advance(10 * MINUTE);
    await learner.post('/api/study-time', { moduleId, seconds: 60, inReview: true }).expect(200);
    expect(await learner.progress(moduleId)).toMatchObject({ timeSpent: 1, updatedAt });
    await learner.post('/api/study-time', { moduleId, seconds: 60 }).expect(200);
    expect((await learner.progress(moduleId)).updatedAt).toBe(clock.now().toISOString());
  });

  it('gives no streak day or XP for time that is reported over three hours after its day', async () => {
    clock.set('2027-07-20T10:00Z');
    const learner = await Client.learner(academy.url);
    clock.set('2027-07-21T03:01Z');
    const report = { moduleId, seconds: 1200, endedSecondsAgo: 4 * 3600 };
    await learner.post('/api/study-time', report).expect(200);
    await caughtUp();

    expect(await learner.stats()).toMatchObject({ totalStudyTime: 20, longestStreak: 0 });
    expect((await learner.read('/api/user-level')).currentXp).toBe(0);
  });
});

describe('a quiz of 15 minutes', () => {
  let learner, attempt;
  const reload = () => learner.read(`/api/modules/${moduleId}/quiz-attempts/latest`);

  beforeEach(async () => {
    learner = await Client.learner(academy.url);
    await learner.complete(moduleId, 'a', 'b', 'c', 'd');
    attempt = await learner.startQuiz(moduleId);
  });

  it('has 5 minutes left, and its answers, on a reload after 10', async () => {
    await learner.answer(attempt.id, 'q0', 2);
    clock.advance(10 * MINUTE);
    expect(await reload()).toMatchObject({ id: attempt.id, secondsLeft: 300, answers: { q0: 2 } });
  });

  it('is graded 0, once, for a learner who comes back too late, and can be retaken', async () => {
    clock.advance(16 * MINUTE);
    await learner.put(`/api/quiz-attempts/${attempt.id}/answers/q0`, { option: 0 }).expect(409);
    for (const seen of await Promise.all([reload(), reload(), reload()])) {
      expect(seen).toMatchObject({ status: 'graded', score: 0, passed: false, timedOut: true });
    }

    const grades = "select from progress.events where stream = $1 and type like '%attempt-graded%'";
    expect(await academy.query(grades, [`attempt-${attempt.id}`])).toHaveLength(1);
    expect(await learner.startQuiz(moduleId)).toMatchObject({ status: 'open', secondsLeft: 900 });
  });

  it('is graded on its answers for a learner who never comes back', async () => {
    for (const index of [0, 1, 2]) await learner.answer(attempt.id, `q${index}`, index);
    clock.advance(15 * MINUTE);
    await eventually(async () =>
      expect(await learner.progress(moduleId)).toMatchObject({ quizScore: 75, completed: true }),
    );
  });
});

// The embedded database never has two transactions open.
(process.env.TEST_DATABASE_URL ? it : it.skip)(
  'a save that an edit overtakes still completes the module',
  async () => {
    const admin = await Client.admin(academy.url);
    const learner = await Client.learner(academy.url);
    const { id } = await admin.createModule({ content: sampleSections('a', 'b'), quiz: null });
    const count = async (sql) => (await academy.query(sql)).length;

    const blocker = await academy.connect();
    await blocker.query('begin; lock table progress.events in exclusive mode');
    const saving = learner.complete(id, 'a');
    await eventually(async () =>
      expect(
        await count(
          "select from pg_locks where not granted and relation = 'progress.events'::regclass",
        ),
      ).toBe(1),
    );
    await admin.editModule(id, { content: sampleSections('a') });
    await eventually(async () =>
      expect(await count("select from progress.jobs where kind = 'complete-after-edit'")).toBe(1),
    );
    await blocker.query('commit');
    blocker.release();
    expect((await saving).completed).toBe(false);

    clock.advance(MINUTE);
    await eventually(async () => expect((await learner.progress(id)).completed).toBe(true));
  },
);

describe('a sign-in', () => {
  it('lasts 30 days, and is renewed by use', async () => {
    const learner = await Client.learner(academy.url);
    for (let month = 0; month < 2; month++) {
      clock.advance(29 * DAY);
      const response = await learner
        .get('/api/auth/user')
        .expect(200)
        .expect('set-cookie', /Max-Age=2592000/);
      expect(response.body.updatedAt).toBe(clock.now().toISOString());
    }
    clock.advance(30 * DAY);
    await learner.get('/api/auth/user').expect(401);
  });
});
