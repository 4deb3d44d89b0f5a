import type { Endpoint, Settings } from '@academy/platform';
import type { Admin } from 'kafkajs';
import { kafkaClient } from './client';
import { loadKafkajs } from './load-kafkajs';
import { planTopic } from './create-topic';
import { withAdmin } from './topics';

/** The addresses that the brokers give for themselves, to which clients then connect. */
export async function advertisedBrokers(settings: Settings): Promise<Endpoint[]> {
  return (await withAdmin(kafkaClient(settings), (admin) => admin.describeCluster())).brokers;
}

export interface TopicFacts {
  /** Why a missing topic could not be made. */
  refusal?: string;
  /** The topics that the brokers compress in a way that kafkajs cannot read. */
  unreadable: string[];
}

/** Looks at the topics that exist, and has the broker judge a missing one without making it. */
export function inspectTopics(settings: Settings, topics: string[]): Promise<TopicFacts> {
  return withAdmin(kafkaClient(settings), async (admin) => {
    const all = await admin.listTopics();
    const unreadable = await listUnreadableTopics(
      admin,
      topics.filter((topic) => all.includes(topic)),
    );
    const missing = topics.find((topic) => !all.includes(topic));
    try {
      if (missing) await planTopic(admin, missing);
      return { unreadable };
    } catch (error) {
      return { unreadable, refusal: (error as Error).message };
    }
  });
}

async function listUnreadableTopics(admin: Admin, topics: string[]): Promise<string[]> {
  if (topics.length === 0) return [];
  const type = loadKafkajs().ConfigResourceTypes.TOPIC;
  const { resources } = await admin
    .describeConfigs({
      includeSynonyms: false,
      resources: topics.map((name) => ({ type, name, configNames: ['compression.type'] })),
    })
    // Reading a topic's settings is a right that the academy does not need.
    .catch(() => ({ resources: [] }));

  return resources
    .filter(({ configEntries }) =>
      configEntries.some(({ configValue }) => ['snappy', 'lz4', 'zstd'].includes(configValue)),
    )
    .map(({ resourceName }) => resourceName);
}
