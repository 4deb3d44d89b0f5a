import { Database } from '@academy/platform';
import { sampleEvent, TestClock, testDatabase } from '@academy/testing';
import fc from 'fast-check';
import { admin } from '..';
import { ActivityProjection } from './activity.projection';
import { ActivityRepository } from './activity.repository';
import { AnalyticsService } from './analytics.service';
import { CohortProjection } from './cohort.projection';
import { CohortRepository } from './cohort.repository';
import { DropOffProjection } from './drop-off.projection';
import { DropOffRepository } from './drop-off.repository';
import { QuestionRepository } from './question.repository';
import { RevenueRepository } from './revenue.repository';

const clock = new TestClock('2027-03-04T12:00:00Z');
const toUserId = (index) => `00000000-0000-4000-8000-00000000000${index}`;
const day = fc.integer({ min: 1, max: 4 });
const course = fc.constantFrom('main', 'bread');
const story = fc.record({
  registeredOn: day,
  role: fc.constantFrom('learner', 'learner', 'admin'),
  source: fc.constantFrom(undefined, 'grant', 'purchase'),
  bought: course,
  completed: fc.option(course),
  work: fc.array(fc.record({ day, courseId: course, moduleId: fc.constantFrom('a', 'B', 'c') }), {
    maxLength: 4,
  }),
});

function buildEvents({ registeredOn, role, source, bought, completed, work }, index) {
  const id = toUserId(index);
  const event = (type, data, on = registeredOn) => ({
    ...sampleEvent(`academy.${type}.v1`, id, { userId: id, learnerId: id, ...data }),
    time: `2027-03-0${on}T10:00:00.000Z`,
  });
  return [
    event('accounts.account-registered', { role }),
    ...(source ? [event('payments.access-given', { source, courseId: bought })] : []),
    ...(completed ? [event('progress.course-completed', { courseId: completed })] : []),
    ...work.map(({ day, courseId, moduleId }, sectionId) =>
      event('progress.section-completed', { courseId, moduleId, sectionId }, day),
    ),
  ];
}

/** The stories, and their events in any order. */
const history = fc.array(story, { maxLength: 8 }).chain((stories) => {
  const events = stories.flatMap(buildEvents);
  return fc.tuple(fc.constant(stories), fc.shuffledSubarray(events, { minLength: events.length }));
});

let connections;
beforeAll(async () => {
  connections = await testDatabase();
});
afterAll(() => connections.close());

function getReport(db, days, courseId = 'main') {
  const analytics = new AnalyticsService(
    clock,
    new RevenueRepository(db),
    new CohortRepository(db),
    new ActivityRepository(db),
    new DropOffRepository(db),
    new QuestionRepository(db),
  );
  return analytics.getReport({
    days,
    courseId,
    moduleIds: null,
    previewModuleIds: ['a', 'B'],
    sales: null,
  });
}

async function project(db, events, batchSize) {
  const projections = [
    new CohortProjection(new CohortRepository(db)),
    new ActivityProjection(new ActivityRepository(db)),
    new DropOffProjection(new DropOffRepository(db)),
  ];
  for (const table of projections.flatMap(({ tables }) => tables)) {
    await db.query(`delete from ${table}`);
  }
  for (let start = 0; start < events.length; start += batchSize) {
    for (const projection of projections) {
      const batch = events
        .slice(start, start + batchSize)
        .filter((e) => projection.types.includes(e.type));
      if (batch.length > 0) await projection.apply(batch);
    }
  }
}

it('counts the learners of an academy that was made before cohorts', async () => {
  const before = { ...admin, migrations: admin.migrations.slice(0, 4) };
  await Database.open(connections.pool, before);
  await connections.pool.query(`
    insert into admin.learners values ('${toUserId(1)}', '2027-03-03', 'learner', true, false, false),
      ('${toUserId(2)}', '2027-03-03', 'learner', false, false, false),
      ('${toUserId(3)}', '2027-03-03', 'admin', false, false, false);
    insert into admin.starts values ('a', '${toUserId(1)}', '2027-03-03'), ('B', '${toUserId(1)}', '2027-03-04'),
      ('c', '${toUserId(2)}', '2027-03-03');
    insert into admin.last_visits values ('${toUserId(1)}', '2027-03-04'), ('${toUserId(2)}', '2027-03-03');
    insert into admin.active_counts values ('2027-03-03', 2), ('2027-03-04', 1)`);

  expect(await getReport(await Database.open(connections.pool, admin), 2)).toMatchObject({
    funnel: { signedUp: 2, previewed: 1, purchased: 1, completed: 0 },
    active: { total: 2 },
  });
});

it('reports what a count of the learners gives, however their events are ordered and batched', async () => {
  const db = await Database.open(connections.pool, admin);
  await fc.assert(
    fc.asyncProperty(
      history,
      fc.constantFrom(1, 3, 100),
      day,
      fc.constantFrom('main', 'bread', 'all'),
      async ([all, events], size, from, asked) => {
        const isAsked = (courseId) => courseId !== null && [courseId, 'all'].includes(asked);
        await project(db, events, size);
        const { funnel, active } = await getReport(db, 5 - from, asked);

        const joined = all.filter(
          ({ role, registeredOn }) => role === 'learner' && registeredOn >= from,
        );
        expect(funnel).toEqual({
          signedUp: joined.length,
          previewed: joined.filter(({ work }) => work.some((each) => each.moduleId !== 'c')).length,
          purchased: joined.filter(({ source, bought }) => source === 'purchase' && isAsked(bought))
            .length,
          completed: joined.filter(({ completed }) => isAsked(completed)).length,
        });
        expect(active.total).toBe(
          all.filter(({ work }) => work.some((w) => w.day >= from && isAsked(w.courseId))).length,
        );
      },
    ),
    { numRuns: 30 },
  );
});
