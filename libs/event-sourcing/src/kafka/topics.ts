import type { Log } from '@academy/platform';
import type { Admin, Kafka } from 'kafkajs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTopic, type TopicConfig } from './create-topic';

export async function withAdmin<T>(kafka: Kafka, work: (admin: Admin) => Promise<T>): Promise<T> {
  const admin = kafka.admin();
  try {
    await admin.connect();
    return await work(admin);
  } finally {
    await admin.disconnect();
  }
}

/** Makes the topics that are missing, and names them. One that an operator has made is left as it is. */
export function ensureTopics(
  kafka: Kafka,
  topics: string[],
  log: Log,
  config?: TopicConfig,
): Promise<string[]> {
  return withAdmin(kafka, async (admin) => {
    const missing = async () => {
      const existing = await admin.listTopics();
      return topics.filter((topic) => !existing.includes(topic));
    };

    const made = await missing();
    for (const topic of made) {
      try {
        const reason = (await createTopic(admin, topic, config)).join(' ');
        if (reason)
          log.warn('A topic was made without the settings that Kafka refuses', { topic, reason });
      } catch (error) {
        // Another replica may have been quicker, and not every host answers "it exists already".
        if ((await missing()).includes(topic)) throw error;
      }
    }
    for (let tries = 0; tries < 20 && (await missing()).length > 0; tries++) await sleep(100);
    return made;
  });
}

/** Those of these topics that hold any message. */
export function filledTopics(kafka: Kafka, topics: string[]): Promise<string[]> {
  return withAdmin(kafka, async (admin) => {
    const existing = await admin.listTopics();
    const filled = [];
    for (const topic of topics.filter((each) => existing.includes(each))) {
      const partitions = await admin.fetchTopicOffsets(topic);
      if (partitions.some(({ low, high }) => low !== high)) filled.push(topic);
    }
    return filled;
  });
}

/** How many messages of these topics the group has yet to take. */
export function readLag(kafka: Kafka, groupId: string, topics: string[]): Promise<number> {
  return withAdmin(kafka, async (admin) => {
    let lag = 0;
    for (const { topic, partitions } of await admin.fetchOffsets({ groupId, topics })) {
      for (const { partition, low, high } of await admin.fetchTopicOffsets(topic)) {
        const taken = partitions.find((each) => each.partition === partition)?.offset;
        lag += Math.max(0, Number(high) - Math.max(Number(taken ?? 0), Number(low)));
      }
    }
    return lag;
  });
}
