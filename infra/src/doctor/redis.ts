import { adviceOnRedis, redisOptions } from '@academy/platform';
import { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { fault, getHost, ok, type Check } from './check';
import { describeFailure } from './reason';

export const redis: Check = {
  subject: 'Redis',
  reads: ['REDIS_URL', 'REDIS_CA_FILE', 'CLUSTER_NAME'],
  remedy:
    'Start Redis, and check the host, port and password in REDIS_URL. For TLS, use rediss://.',
  async run(settings) {
    const { REDIS_URL: url, REDIS_CA_FILE: ca, CLUSTER_NAME: prefix } = settings;
    if (!url) return [];

    const { tls, enableReadyCheck } = redisOptions({ url, ca });
    const client = new Redis(url, { tls, enableReadyCheck, retryStrategy: () => null });
    try {
      // The event has the reason. The command would only say that the connection is closed.
      await new Promise((resolve, reject) => {
        tryCommands(client.on('error', reject), prefix).then(resolve, reject);
      });
      return [ok(`${getHost(url)} answers.`)];
    } catch (error) {
      return [fault(describeFailure(error, settings), adviceOnRedis(error, prefix) ?? this.remedy)];
    } finally {
      client.disconnect();
    }
  },
};

/** What the academy does. The count is gone in a second, and no process heeds an empty notice. */
async function tryCommands(client: Redis, prefix: string): Promise<void> {
  await client.ping();
  const counter = new RateLimiterRedis({
    storeClient: client,
    keyPrefix: prefix,
    points: 1,
    duration: 1,
  });
  // The first sends a script, and the second only its hash, which is another command.
  await counter.penalty('doctor');
  await counter.penalty('doctor');
  await client.publish(`${prefix}:notices`, '');
  await client.subscribe(`${prefix}:notices`);
}
