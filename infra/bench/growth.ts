import { OperatorError } from '@academy/platform';
import { Client } from '@academy/testing/client';
import { Integrator } from '@academy/testing/integrator';
import { bulkWork } from './bulk';
import { copyLearner } from './copy-learner';
import { at, createLearners } from './course';
import type { Environment } from './environment';
import { compareInTurns, toRow, type Calls } from './take-turns';

const DASHBOARD = ['progress', 'stats', 'user-level', 'weekly-quests', 'learning-path'];

/** Fills an academy with this many learners, and gives the calls to time on it. */
async function grow({ url, databaseUrl, settle }: Environment, learners: number): Promise<Calls> {
  if (!databaseUrl) throw new OperatorError('This measure needs a mode with PostgreSQL.');
  const { client: learner, study } = at(await createLearners(url, 1), 0);
  for (let count = 0; count < 5; count++) await study();
  await settle();
  const events = await copyLearner(databaseUrl, learner.user.id, learners);
  console.log(`${learners} learners have ${events} events of progress.`);

  const admin = await Client.admin(url);
  const integrator = await Integrator.create(admin);
  const type = 'academy.progress.section-completed.v1';
  let after = '';

  return {
    Dashboard: () => Promise.all(DASHBOARD.map((path) => learner.read(`/api/${path}`))),
    Leaderboard: async () => {
      const { me } = await learner.read<{ me: { rank: number } }>(
        '/api/leaderboard?period=all-time',
      );
      if (me.rank < learners * 0.9) throw new Error('The learner should rank behind most others');
    },
    'User search': async (turn: number) => {
      const found = await admin.read<unknown[]>(`/api/admin/users?search=learner-${1000 + turn}@`);
      if (found.length !== 1) throw new Error(`A search found ${found.length} users`);
    },
    'A search that finds everyone': async () => {
      const found = await admin.read<unknown[]>('/api/admin/users?search=example&limit=25');
      if (found.length !== 25) throw new Error(`A search found ${found.length} users`);
    },
    Reports: async () => {
      const { funnel } = await admin.read<{ funnel: { previewed: number } }>(
        '/api/admin/analytics',
      );
      if (funnel.previewed < learners) throw new Error('The funnel lacks some learners');
    },
    Feed: async () => {
      const page = await integrator.page({ type, after, limit: 50 });
      if (page.events.length < 50) throw new Error('The feed has run out');
      after = page.next;
    },
  };
}

/** Two academies, one ten times the size of the other, take turns at each call. */
export async function growth(
  environment: Environment,
  startAnotherEnvironment: () => Promise<Environment>,
) {
  const largeEnvironment = await startAnotherEnvironment();
  const small = await grow(environment, 10_000);
  const large = await grow(largeEnvironment, 100_000);

  const academies = { '10,000 learners': small, '100,000 learners': large };
  const rows = await compareInTurns(academies);

  const ofSmall = await bulkWork(environment);
  const ofLarge = await bulkWork(largeEnvironment);
  const bulkRows = ofSmall.map(([name, figure], index) =>
    toRow(name, Object.keys(academies), [figure, at(ofLarge, index)[1]]),
  );
  return [...rows, ...bulkRows];
}
