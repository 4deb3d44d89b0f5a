import { Client, eventually } from '@academy/testing';
import { launchAcademy } from '@academy/testing/process';
import { randomUUID } from 'node:crypto';

it('a single server moves onto Kafka and Redis with its data as it is', async () => {
  const academy = await launchAcademy();
  try {
    const [admin, early] = [await Client.admin(academy.url), await Client.learner(academy.url)];
    const { id } = await admin.createModule();
    await early.complete(id, 'a');

    await academy.restart({
      KAFKA_BROKERS: process.env.TEST_KAFKA_BROKERS,
      REDIS_URL: process.env.TEST_REDIS_URL,
      CLUSTER_NAME: `test-${randomUUID()}`,
    });
    expect((await early.complete(id, 'b')).sectionIds).toEqual(['a', 'b']);

    const late = await Client.learner(academy.url);
    await late.complete(id, 'a');
    for (const learner of [early, late]) {
      await eventually(async () =>
        expect((await learner.stats()).currentStreak).toBeGreaterThan(0),
      );
    }
  } finally {
    await academy.stop();
  }
});
