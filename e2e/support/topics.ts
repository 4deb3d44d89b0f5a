import kafkajs from 'kafkajs';

/** Puts messages on a service's topic, as something other than the academy might. */
export async function putOnTopic({ KAFKA_BROKERS, CLUSTER_NAME = 'academy' }, service, messages) {
  const kafka = new kafkajs.Kafka({
    brokers: [KAFKA_BROKERS],
    logLevel: kafkajs.logLevel.NOTHING,
    retry: { retries: 8 },
  });
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  await producer.connect();
  await producer
    .send({ topic: `${CLUSTER_NAME}.${service}`, messages })
    .finally(() => producer.disconnect());
}

export const messageOf = (event) => ({ key: event.partitionkey, value: JSON.stringify(event) });
