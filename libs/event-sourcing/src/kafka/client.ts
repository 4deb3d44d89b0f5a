import { OperatorError, type Settings } from '@academy/platform';
import kafkajs, { type Kafka, type KafkaConfig, type SASLOptions } from 'kafkajs';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export function kafkaClient(settings: Settings): Kafka {
  const { KAFKA_BROKERS = '', KAFKA_USERNAME: username, KAFKA_PASSWORD: password = '' } = settings;
  const sasl = { mechanism: settings.KAFKA_SASL_MECHANISM, username, password } as SASLOptions;

  return new kafkajs.Kafka({
    clientId: settings.CLUSTER_NAME,
    brokers: KAFKA_BROKERS.split(',').map((broker) => broker.trim()),
    ssl: tlsOf(settings),
    sasl: username ? sasl : undefined,
    connectionTimeout: 3000,
    // Callers try again for as long as it takes, and must be free to stop in between.
    retry: { retries: 2, initialRetryTime: 100, maxRetryTime: 1000 },
    logLevel: kafkajs.logLevel.NOTHING,
  });
}

function tlsOf({ KAFKA_TLS, KAFKA_CA_FILE }: Settings): KafkaConfig['ssl'] {
  if (!KAFKA_CA_FILE) return KAFKA_TLS === 'true';
  try {
    return { ca: readFileSync(KAFKA_CA_FILE) };
  } catch (error) {
    throw new OperatorError(`Bad setting KAFKA_CA_FILE: ${(error as Error).message}.`);
  }
}

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

// kafkajs 2.2.4 looks at each connection's queue every millisecond, even while the queue is empty.
const load = createRequire(import.meta.url);
const { prototype: queue } = load('kafkajs/src/network/requestQueue') as {
  prototype: RequestQueue;
};
const schedule = queue.scheduleCheckPendingRequests;
queue.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) schedule.call(this);
};
