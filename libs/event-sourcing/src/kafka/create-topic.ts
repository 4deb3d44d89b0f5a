import { OperatorError } from '@academy/platform';
import type { Admin, IResourceConfigEntry, ITopicConfig } from 'kafkajs';

export type TopicConfig = Record<string, string>;
type Creator = Pick<Admin, 'createTopics'>;

const BROKERS_DEFAULT = -1;

/** The best first. Some hosts limit partitions, and some demand a stated replication factor. */
const LAYOUTS = [6, BROKERS_DEFAULT, 1].flatMap((numPartitions) =>
  [BROKERS_DEFAULT, 3, 2].map((replicationFactor) => ({ numPartitions, replicationFactor })),
);

const MEGABYTE = 1024 * 1024;

/** The values to ask for, the best first. A topic also works with none of them. */
const WISHES: Record<string, string[]> = {
  // A published module is one event, and can be several times Kafka's default of 1 MB.
  'max.message.bytes': [16, 8].map((size) => String(size * MEGABYTE)),
  // kafkajs cannot read Snappy, LZ4 or ZSTD, and one such batch would block its partition.
  'compression.type': ['uncompressed', 'producer', 'gzip'],
};

/** The broker's answers to a topic that it might accept in another form. */
const REFUSALS = [
  'POLICY_VIOLATION',
  'INVALID_CONFIG',
  'INVALID_PARTITIONS',
  'INVALID_REPLICATION_FACTOR',
  'INVALID_REQUEST',
];

export interface TopicPlan {
  request: ITopicConfig;
  /** The broker's reasons for what it would not give. */
  refusals: string[];
}

/** Finds, by dry runs, the most of what is wanted that the broker's policy allows. */
export async function planTopic(admin: Creator, topic: string, config: TopicConfig = {}) {
  const wishes = [
    ...Object.entries(WISHES).map(([name, values]) => values.map((value) => ({ name, value }))),
    ...Object.entries(config).map(([name, value]) => [{ name, value }]),
  ];
  const ideal = { topic, ...LAYOUTS[0], configEntries: wishes.flatMap((each) => each.slice(0, 1)) };
  const plan: TopicPlan = { request: ideal, refusals: [] };
  if (!(await findRefusal(admin, ideal))) return plan;

  /** Takes the first of these that the broker accepts into the plan. */
  async function adoptFirst(requests: ITopicConfig[]): Promise<boolean> {
    for (const request of requests) {
      const refusal = await findRefusal(admin, request);
      if (!refusal) {
        plan.request = request;
        return true;
      }
      if (request === requests[0]) plan.refusals.push(refusal);
    }
    return false;
  }

  if (!(await adoptFirst(LAYOUTS.map((layout) => ({ topic, ...layout }))))) {
    throw cannotCreate(topic, plan.refusals.join(' '));
  }
  for (const entries of wishes) {
    await adoptFirst(entries.map((entry) => withEntry(plan.request, entry)));
  }
  return plan;
}

/** Returns the broker's reasons for whatever the topic had to go without. */
export async function createTopic(admin: Creator, topic: string, config?: TopicConfig) {
  const { request, refusals } = await planTopic(admin, topic, config);
  const refusal = await findRefusal(admin, request, { validateOnly: false });
  if (refusal) throw cannotCreate(topic, refusal);
  return refusals;
}

const withEntry = (request: ITopicConfig, entry: IResourceConfigEntry): ITopicConfig => ({
  ...request,
  configEntries: [...(request.configEntries ?? []), entry],
});

async function findRefusal(admin: Creator, request: ITopicConfig, { validateOnly = true } = {}) {
  try {
    // kafkajs's own wait for leaders races with the broker's metadata.
    await admin.createTopics({ topics: [request], validateOnly, waitForLeaders: false });
    return undefined;
  } catch (error) {
    const { message, errors } = error as Error & { errors?: { type: string }[] };
    const type = errors?.[0]?.type;
    if (type === undefined) throw error;
    if (REFUSALS.includes(type)) return message;
    throw cannotCreate(request.topic, message);
  }
}

const cannotCreate = (topic: string, reason: string) =>
  new OperatorError(
    `Kafka will not create the topic ${topic}. ${reason.replace(/\.$/, '')}. Create the topic yourself, or let the academy's user do so.`,
  );
