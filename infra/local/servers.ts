import type { Shutdown } from '../src/shutdown';
import { localKafka } from './kafka';
import { localPostgres } from './postgres';
import { localRedis } from './redis';

/** PostgreSQL, Redis and Kafka, with their data and logs in `folder`. Nothing is started yet. */
export async function localServers(folder: string, shutdown: Shutdown) {
  const redis = await localRedis(folder);
  const postgres = await localPostgres(folder);
  const kafka = await localKafka(folder);
  const programs = { postgres: postgres.program, redis: redis.program, kafka: kafka.program };
  for (const program of Object.values(programs)) shutdown.add(() => program.stop());

  return {
    ...programs,
    env: { DATABASE_URL: postgres.url, REDIS_URL: redis.url, KAFKA_BROKERS: kafka.brokers },
    start: () => Promise.all(Object.values(programs).map((program) => program.start())),
  };
}
