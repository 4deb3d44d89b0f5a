import { KafkaBus } from '@academy/event-sourcing';
import { Metrics, readSettings } from '@academy/platform';
import {
  eventually,
  removeFolder,
  sampleEvent,
  silentLog,
  temporaryFolder,
} from '@academy/testing';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localKafka } from '../../infra/local/kafka';
import { makeCertificate } from '../support/certificate';

const folder = temporaryFolder();
const event = sampleEvent('academy.shop.sold.v1', 'ana');
let broker, secured;

const busWith = (changes) =>
  new KafkaBus({
    settings: readSettings({}).with({ ...secured, ...changes }),
    log: silentLog,
    metrics: new Metrics(),
  });

beforeAll(async () => {
  const { certificate, key } = makeCertificate(folder);
  const keystore = join(folder, 'keystore.pem');
  writeFileSync(keystore, Buffer.concat([readFileSync(key), readFileSync(certificate)]));

  broker = await localKafka(folder, {
    'ssl.keystore.type': 'PEM',
    'ssl.keystore.location': keystore,
    'sasl.enabled.mechanisms': 'PLAIN',
    'listener.name.sasl_ssl.plain.sasl.jaas.config':
      'org.apache.kafka.common.security.plain.PlainLoginModule required user_academy="a password";',
  });
  await broker.program.start();
  secured = {
    KAFKA_BROKERS: broker.securedBrokers,
    KAFKA_CA_FILE: certificate,
    KAFKA_USERNAME: 'academy',
    KAFKA_PASSWORD: 'a password',
  };
});
afterAll(async () => {
  await broker.program.stop();
  removeFolder(folder);
});

it('carries an event over TLS, with SASL', async () => {
  const bus = busWith({});
  const received = [];
  bus.subscribe({
    service: 'ledger',
    types: new Set([event.type]),
    receive: async (events) => received.push(...events),
  });
  try {
    await eventually(() => bus.publish([event]));
    await eventually(() => expect(received).toContainEqual(event));
  } finally {
    await bus.close();
  }
});

it.each([
  ['a wrong password', { KAFKA_PASSWORD: 'wrong' }, /authentication failed/i],
  [
    'a certificate that nobody vouches for',
    { KAFKA_CA_FILE: undefined, KAFKA_TLS: 'true' },
    /self.signed/,
  ],
])('does not connect with %s', async (_, changes, reason) => {
  await expect(busWith(changes).publish([event])).rejects.toThrow(reason);
});
