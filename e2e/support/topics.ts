import kafkajs from 'kafkajs';

const createKafka = ({ KAFKA_BROKERS }) =>
  new kafkajs.Kafka({
    brokers: [KAFKA_BROKERS],
    logLevel: kafkajs.logLevel.NOTHING,
    retry: { retries: 8 },
  });

const toTopicName = ({ CLUSTER_NAME = 'academy' }, name) => `${CLUSTER_NAME}.${name}`;

/** Puts messages on a service's topic, as something other than the academy might. */
export async function putOnTopic(env, service, messages) {
  const producer = createKafka(env).producer({
    createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
  });
  await producer.connect();
  await producer
    .send({ topic: toTopicName(env, service), messages })
    .finally(() => producer.disconnect());
}

export async function deleteTopic(env, name) {
  const admin = createKafka(env).admin();
  await admin.connect();
  await admin.deleteTopics({ topics: [toTopicName(env, name)] }).finally(() => admin.disconnect());
}

export const toMessage = (event) => ({ key: event.partitionkey, value: JSON.stringify(event) });
