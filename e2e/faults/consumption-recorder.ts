import { Consumer, createEventLog, Inbox, KafkaBus } from '@academy/event-sourcing';
import { Database, Metrics, migration, readSettings, Worker } from '@academy/platform';
import { silentLog } from '@academy/testing';

const RECORDED_TYPES = Object.entries({
  accounts: 'account-registered email-verified profile-changed',
  admin: 'admin-acted',
  catalogue: 'course-saved module-published resource-saved admin-acted',
  progress: `section-completed quiz-score-raised quiz-passed module-completed attempt-started
    question-answered attempt-graded time-studied streak-extended
    reward-earned card-scheduled`,
  payments: `product-saved order-placed payment-opened order-cancelled order-paid order-claimed
    seat-taken refund-requested refund-request-closed order-refunded access-given access-ended admin-acted`,
}).flatMap(([service, facts]) => facts.split(/\s+/).map((fact) => `academy.${service}.${fact}.v1`));

// The academy's own consumers would shrug off a repeated event, so two are added that count.
// One is a whole subscriber to every topic. The other is a trigger that notes what `progress`
// marks as done, and so commits or dies with its handlers in the replicas that get killed.
const createCounts = migration(
  'CreateCounts1800000000000',
  () => `
    create table recorder.consumed (turn bigserial, consumer text, stream text, version integer);

    create function recorder.note() returns trigger language plpgsql as $$ begin
      insert into recorder.consumed (consumer, stream, version)
      select 'progress', event->>'subject', (event->>'streamversion')::int from changed
      where done order by position;
      return null;
    end $$;
    create trigger note after update on progress.inbox referencing new table as changed
    for each statement execute function recorder.note();

    -- What was handled before the trigger was there.
    insert into recorder.consumed (consumer, stream, version)
    select 'progress', event->>'subject', (event->>'streamversion')::int from progress.inbox
    where done order by position;
  `,
);

export async function startRecorder(pool, env, shutdown) {
  const db = await Database.open(pool, {
    name: 'recorder',
    migrations: [createEventLog, createCounts],
  });
  const counting = {
    types: RECORDED_TYPES,
    react: (events) =>
      db.query(
        `insert into recorder.consumed (consumer, stream, version)
         select 'recorder', * from unnest($1::text[], $2::int[])`,
        [events.map(({ subject }) => subject), events.map(({ streamversion }) => streamversion)],
      ),
  };

  const inbox = new Inbox(db, new Set(RECORDED_TYPES), () => undefined);
  const consumer = new Consumer(db, inbox, { projections: [], reactions: [counting] }, silentLog);
  const worker = new Worker({
    name: 'recorder',
    log: silentLog,
    pollMs: 200,
    step: () => consumer.step(),
  });
  const metrics = new Metrics();
  const bus = new KafkaBus({ settings: readSettings(env), log: silentLog, metrics });

  bus.subscribe(inbox);
  worker.start();
  shutdown.add(() => Promise.all([bus.close(), worker.stop()]));

  return {
    /** How many events it has yet to count. */
    async countPending() {
      const lag = Number(
        /^academy_consumer_lag_events\S+ (\d+)/m.exec(await metrics.scrape())?.[1],
      );
      return lag + (await inbox.waiting(1)).length;
    },
  };
}
