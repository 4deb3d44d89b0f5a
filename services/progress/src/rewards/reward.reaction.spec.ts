import { EventStore } from '@academy/event-sourcing';
import { addDays, Database, HOUR, localDay, getMonday } from '@academy/platform';
import { sampleEvent, TestClock, testDatabase } from '@academy/testing';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { GoalService } from '../goals/goal.service';
import { StartedGoalProjection } from '../goals/started-goal.projection';
import { StartedGoalRepository } from '../goals/started-goal.repository';
import { progress } from '../index';
import { calculateStreak } from '../streak/streak.decider';
import { StreakProjection } from '../streak/streak.projection';
import { StreakReaction } from '../streak/streak.reaction';
import { StreakRepository } from '../streak/streak.repository';
import { StreakService } from '../streak/streak.service';
import { XpProjection } from '../xp/xp.projection';
import { XpRepository } from '../xp/xp.repository';
import { RewardReaction } from './reward.reaction';

// The real reactions on a real database, against what a person would work out with a calendar.

const live = { notify: () => undefined };
let connections, db, xpRepository, streakRepository, goals, reactions;

beforeAll(async () => {
  connections = await testDatabase();
  db = await Database.open(connections.pool, progress);
  xpRepository = new XpRepository(db);
  streakRepository = new StreakRepository(db);
  const startedGoals = new StartedGoalRepository(db);
  const projections = [
    new XpProjection(xpRepository),
    new StreakProjection(streakRepository),
    new StartedGoalProjection(startedGoals),
  ];
  const store = new EventStore(db, new TestClock(), { projections }, () => undefined);
  goals = new GoalService(store, startedGoals, xpRepository, null, null, live);
  reactions = [
    new StreakReaction(streakRepository, new StreakService(store, streakRepository, live)),
    new RewardReaction(store, xpRepository, goals, live),
  ];
});
afterAll(() => connections.close());

const consume = (events) =>
  db.transaction(async () => {
    for (const reaction of reactions) {
      await reaction.react(events.filter(({ type }) => reaction.types.includes(type)));
    }
  });

/** Fortnights in which clocks change, by an hour, half an hour or at midnight, or a year ends. */
const start = fc.constantFrom('2027-03-08', '2027-03-27', '2027-08-30', '2027-10-28', '2027-12-25');
const zone = fc.oneof(
  fc.constantFrom(
    'America/Los_Angeles',
    'Australia/Lord_Howe',
    'America/Santiago',
    'Europe/London',
  ),
  fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
);
const hour = fc.noBias(fc.integer({ min: 0, max: 10 * 24 }));
const life = fc.record({
  start,
  zone,
  joinedAt: hour,
  work: fc.array(fc.record({ hour, completesModule: fc.boolean() }), {
    maxLength: 25,
    size: 'max',
  }),
  /** Which events arrive in each batch: any of them, in any order, any number of times. */
  batches: fc.array(fc.array(fc.nat(), { maxLength: 8 }), { maxLength: 8 }),
});

it('gives a streak and XP that depend only on what the learner did, and when', async () => {
  const reached = { quest: 0, level: 0 };

  await fc.assert(
    fc.asyncProperty(life, async ({ start, zone, joinedAt, work, batches }) => {
      const learnerId = randomUUID();
      const timeAt = (hours) => new Date(Date.parse(start) + hours * HOUR).toISOString();
      const dayAt = (hours) => localDay(new Date(timeAt(hours)), zone);
      const event = (fact, hours, data) => ({
        ...sampleEvent(`academy.progress.${fact}.v1`, learnerId, {
          learnerId,
          day: dayAt(hours),
          ...data,
        }),
        time: timeAt(hours),
      });

      const firstDay = getMonday(dayAt(joinedAt));
      const quest = {
        id: 'quest',
        kind: 'quest',
        name: 'Quest',
        xp: 7,
        gems: 0,
        day: dayAt(joinedAt),
        since: timeAt(joinedAt),
        firstDay,
        lastDay: addDays(firstDay, 6),
        targets: [
          { deed: 'section', count: 2 },
          { deed: 'study-day', count: 2 },
        ],
      };
      const events = work.flatMap(({ hour, completesModule }, index) => [
        event('section-completed', hour, { moduleId: `m${index}`, sectionId: 'a' }),
        ...(completesModule ? [event('module-completed', hour, { moduleId: `m${index}` })] : []),
      ]);

      await goals.start(quest, { actor: { id: learnerId }, requestId: 'request' });
      for (const batch of batches) {
        await consume(batch.flatMap((index) => events[index % events.length] ?? []));
      }
      await consume(events.toReversed());
      const counted =
        "select data from progress.events where key = $1 and type like '%streak-ext%'";
      for (const { data } of await db.query(counted, [learnerId])) {
        await consume([event('streak-extended', 500, data)]);
      }

      const days = [...new Set(work.map(({ hour }) => dayAt(hour)))].sort();
      const isThatWeek = (day) => getMonday(day) === firstDay;
      const hasQuest =
        work.filter(({ hour }) => hour >= joinedAt && isThatWeek(dayAt(hour))).length >= 2 &&
        days.filter(isThatWeek).length >= 2;
      const modules = work.filter(({ completesModule }) => completesModule).length;
      const xp = 20 * work.length + 100 * modules + 10 * days.length + (hasQuest ? 7 : 0);
      const gems = 10 * modules + days.length + 20 * Math.floor(xp / 1000);
      expect(await xpRepository.getBalance(learnerId)).toEqual({ xp, gems });

      const today = days.at(-1) ?? start;
      const run = days.filter((day, index) => addDays(day, days.length - 1 - index) === today);
      expect(
        calculateStreak(today, await streakRepository.getHistory(learnerId, new Date(today)))
          .current,
      ).toBe(run.length);

      reached.quest += Number(hasQuest);
      reached.level += Number(xp >= 1000);
    }),
    { numRuns: 40 },
  );
  expect(Math.min(reached.quest, reached.level)).toBeGreaterThan(0);
});
