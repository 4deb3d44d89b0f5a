import { Database } from '@academy/platform';
import { sampleEvent, TestClock, testDatabase } from '@academy/testing';
import fc from 'fast-check';
import { progress } from '..';
import { XpProjection } from '../xp/xp.projection';
import { XpRepository } from '../xp/xp.repository';
import { LeaderboardRepository } from './leaderboard.repository';
import { LeaderboardService } from './leaderboard.service';

const clock = new TestClock('2027-03-02T12:00:00Z');
const LAST_WEEK = '2027-02-28';
const THIS_WEEK = '2027-03-01';
const IDS = [0, 1, 2, 3, 4].map((index) => `00000000-0000-4000-8000-00000000000${index}`);
const reward = fc.record({
  learnerId: fc.constantFrom(...IDS),
  xp: fc.constantFrom(0, 10, 20),
  day: fc.constantFrom(LAST_WEEK, THIS_WEEK),
});

let connections;
beforeAll(async () => {
  connections = await testDatabase();
});
afterAll(() => connections.close());

async function ranksIn(db, period) {
  const leaderboard = new LeaderboardService(new LeaderboardRepository(db), clock);
  const ranks = [];
  for (const id of IDS) {
    const { me } = await leaderboard.getRanks({ id, timeZone: 'UTC' }, { period });
    ranks.push(me.rank);
  }
  return ranks;
}

it('ranks the scores of an academy that was made before they were counted', async () => {
  const before = { ...progress, migrations: progress.migrations.slice(0, 5) };
  const old = await Database.open(connections.pool, before);
  await old.query(
    "insert into progress.scores select 'all-time', *, 0 from unnest($1::uuid[], $2::int[])",
    [IDS, [10, 30, 0, 30, 20]],
  );

  const db = await Database.open(connections.pool, progress);
  expect(await ranksIn(db, 'all-time')).toEqual([4, 1, null, 1, 3]);
});

it('ranks a learner behind exactly the visible ones who have more XP', async () => {
  const db = await Database.open(connections.pool, progress);
  const projection = new XpProjection(new XpRepository(db));
  const some = fc.subarray(IDS, { maxLength: 2 });
  const batches = fc.array(fc.array(reward, { minLength: 1, maxLength: 5 }), { maxLength: 5 });

  await fc.assert(
    fc.asyncProperty(batches, some, some, async (rewards, optedOut, erased) => {
      for (const table of [...projection.tables, 'progress.off_leaderboard', 'progress.erased']) {
        await db.query(`delete from ${table}`);
      }
      await db.query('insert into progress.off_leaderboard select unnest($1::uuid[])', [optedOut]);
      await db.query('insert into progress.erased select unnest($1::uuid[])', [erased]);
      let key = 0;
      const buildEvent = (data) =>
        sampleEvent(projection.types[0], data.learnerId, { ...data, gems: 1, key: `k${key++}` });
      for (const batch of rewards) await projection.apply(batch.map(buildEvent));

      for (const period of ['weekly', 'all-time']) {
        const counted = rewards
          .flat()
          .filter(({ day }) => period !== 'weekly' || day === THIS_WEEK);
        const sumXp = (id) => counted.reduce((sum, r) => sum + (r.learnerId === id ? r.xp : 0), 0);
        const rivals = IDS.filter((id) => ![...optedOut, ...erased].includes(id));
        const calculateRank = (id) => 1 + rivals.filter((rival) => sumXp(rival) > sumXp(id)).length;

        expect(await ranksIn(db, period)).toEqual(
          IDS.map((id) => (sumXp(id) > 0 && !optedOut.includes(id) ? calculateRank(id) : null)),
        );
      }
    }),
    { numRuns: 30 },
  );
});
