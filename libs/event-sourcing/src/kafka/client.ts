import { readCertificates, type Settings } from '@academy/platform';
import type { Kafka, KafkaConfig, SASLOptions } from 'kafkajs';
import { loadKafkajs } from './load-kafkajs';

export function kafkaClient(settings: Settings): Kafka {
  const { KAFKA_BROKERS = '', KAFKA_USERNAME: username, KAFKA_PASSWORD: password = '' } = settings;
  const sasl = { mechanism: settings.KAFKA_SASL_MECHANISM, username, password } as SASLOptions;

  const kafkajs = loadKafkajs();
  return new kafkajs.Kafka({
    clientId: settings.CLUSTER_NAME,
    brokers: KAFKA_BROKERS.split(',').map((broker) => broker.trim()),
    ssl: toTlsOptions(settings),
    sasl: username ? sasl : undefined,
    connectionTimeout: 3000,
    // Callers try again for as long as it takes, and must be free to stop in between.
    retry: { retries: 2, initialRetryTime: 100, maxRetryTime: 1000 },
    logLevel: kafkajs.logLevel.NOTHING,
  });
}

function toTlsOptions({ KAFKA_TLS, KAFKA_CA_FILE }: Settings): KafkaConfig['ssl'] {
  if (!KAFKA_CA_FILE) return KAFKA_TLS === 'true';
  return { ca: readCertificates('KAFKA_CA_FILE', KAFKA_CA_FILE) };
}
