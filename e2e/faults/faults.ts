import fc from 'fast-check';
import { Redis } from 'ioredis';
import { setTimeout as sleep } from 'node:timers/promises';
import { toMessage, putOnTopic } from '../support/topics';

export const KAFKA_DOWN = 'Kafka is killed, and stays down for 30 s';
export const STRAY_MESSAGES = 'a malformed and a repeated message are put on a topic';

async function outage(program, signal, milliseconds) {
  await program.stop(signal);
  await sleep(milliseconds);
  await program.start();
}

/** Each fault heals itself before it resolves. */
export function listFaults({ servers, replicas, pool }) {
  // One of each part: a second replica of it is no other case.
  const victims = new Map(replicas.all.map((replica) => [replica.part, replica]));
  const kills = Array.from(victims.values(), ({ program }) => [
    `${program.options.name} is killed`,
    async () => {
      // Frozen for a moment first, so that it is sure to die with calls in its hands.
      program.signal('SIGSTOP');
      await sleep(500);
      await outage(program, 'SIGKILL', 1000);
    },
  ]);

  return {
    ...Object.fromEntries(kills),
    [KAFKA_DOWN]: () => outage(servers.kafka, 'SIGKILL', 30_000),
    'PostgreSQL is restarted': () => outage(servers.postgres, 'SIGINT', 1000),
    // It stops at once, with no checkpoint, and has to recover from its log.
    'PostgreSQL crashes': () => outage(servers.postgres, 'SIGQUIT', 1000),
    'Redis is killed': () => outage(servers.redis, 'SIGKILL', 3000),

    async 'Redis is emptied'() {
      const redis = new Redis(servers.env.REDIS_URL);
      await redis.flushall();
      redis.disconnect();
      await sleep(2000);
    },

    async [STRAY_MESSAGES]() {
      const newest =
        "select event from progress.inbox where event->>'type' like '%section-completed%' order by position desc limit 1";
      const [{ event }] = (await pool.query(newest)).rows;
      await putOnTopic(servers.env, 'progress', [
        { key: event.partitionkey, value: '{"specversion":' },
        toMessage(event),
      ]);
    },
  };
}

export function inSeededOrder(names, seed) {
  const everyOne = { minLength: names.length };
  return fc.sample(fc.shuffledSubarray(names, everyOne), { seed, numRuns: 1 })[0];
}
