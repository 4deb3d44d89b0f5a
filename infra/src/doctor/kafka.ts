import { SERVICE_NAMES } from '@academy/contracts';
import { advertisedBrokers, inspectTopics } from '@academy/event-sourcing';
import {
  isUnknownAuthority,
  SECOND,
  withTimeout,
  type Endpoint,
  type Settings,
} from '@academy/platform';
import { once } from 'node:events';
import { connect } from 'node:net';
import { fault, ok, type Check, type Finding } from './check';
import { describeFailure } from './reason';

export const kafka: Check = {
  subject: 'Kafka',
  reads: [
    'KAFKA_BROKERS',
    'KAFKA_TLS',
    'KAFKA_CA_FILE',
    'KAFKA_SASL_MECHANISM',
    'KAFKA_USERNAME',
    'KAFKA_PASSWORD',
  ],
  remedy: 'Start Kafka, and check KAFKA_BROKERS and the KAFKA_* settings for TLS and SASL.',
  async run(settings) {
    if (!settings.KAFKA_BROKERS) return [];

    try {
      const brokers = await Promise.all((await advertisedBrokers(settings)).map(checkBroker));
      if (brokers.some(({ status }) => status !== 'ok')) return brokers;
      return [...brokers, ...(await topicFaults(settings))];
    } catch (error) {
      return [explain(error, settings)];
    }
  },
};

/** Throws what it has no advice for. */
function explain(error: unknown, settings: Settings): Finding {
  if (isUnknownAuthority(error)) {
    const remedy = "Set KAFKA_CA_FILE to the CA certificate that Kafka's host offers for download.";
    return fault(describeFailure(error, settings), remedy);
  }
  const [, offered] = /it offers (.*)/.exec(String(error)) ?? [];
  if (!offered) throw error;
  return fault(
    `The broker does not take ${settings.KAFKA_SASL_MECHANISM}. It offers ${offered}.`,
    'Set KAFKA_SASL_MECHANISM to plain, scram-sha-256 or scram-sha-512, whichever it offers.',
  );
}

async function checkBroker({ host, port }: Endpoint): Promise<Finding> {
  const name = `The broker at ${host}:${port}`;
  const socket = connect({ host, port });
  try {
    await withTimeout(3 * SECOND, once(socket, 'connect'));
    return ok(`${name} answers.`);
  } catch {
    const remedy = 'Set its advertised.listeners to an address that this machine can reach.';
    return fault(`${name} cannot be reached.`, remedy);
  } finally {
    socket.destroy();
  }
}

async function topicFaults(settings: Settings): Promise<Finding[]> {
  const topics = SERVICE_NAMES.map((service) => `${settings.CLUSTER_NAME}.${service}`);
  const { refusal, unreadable } = await inspectTopics(settings, topics);
  const faults = unreadable.map((topic) =>
    fault(
      `The topic ${topic} is compressed in a way that the academy cannot read.`,
      'Delete it, make it again with compression.type=producer, and run "academy replay".',
    ),
  );
  if (!refusal) return faults;
  const all = [...topics, `${settings.CLUSTER_NAME}.events`].join(', ');
  return [...faults, fault(refusal, `The academy needs these topics: ${all}.`)];
}
