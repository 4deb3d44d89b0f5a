import { createEventLog, Inbox, KafkaBus } from '@academy/event-sourcing';
import { Database, Metrics, readSettings } from '@academy/platform';
import { eventually, sampleEvent, testDatabase } from '@academy/testing';
import kafkajs from 'kafkajs';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localKafka } from '../../infra/local/kafka';
import { findJava, kafkaJars } from '../../infra/local/kafka-jars';
import { kafka as kafkaCheck } from '../../infra/src/doctor/kafka';
import { makeCertificate } from '../support/certificate';
import { findings, ownServers, recordingLog } from '../support/own-servers';

// A broker as hosts run it: TLS, SASL, and a policy on topics.

const SOLD = 'academy.shop.sold.v1';
const { folder, shutdown, start } = ownServers();
const event = sampleEvent(SOLD, 'ana');
let secured, operator;

/** The servers that `KAFKA_BROKERS` needs beside it are never reached. */
const envWith = (changes) => ({
  DATABASE_URL: process.env.TEST_DATABASE_URL,
  REDIS_URL: process.env.TEST_REDIS_URL,
  ...secured,
  ...changes,
});

function busWith(changes, log = recordingLog()) {
  const settings = readSettings(envWith(changes));
  const bus = new KafkaBus({ settings, log, metrics: new Metrics() });
  shutdown.add(() => bus.close());
  return bus;
}

/** Debian's Java runtime has the compiler, though not the `javac` command. */
function compilePolicy() {
  const javac = ['-cp', join(kafkaJars(), '*'), 'com.sun.tools.javac.Main', '-proc:none'];
  execFileSync(findJava(), [...javac, '-d', folder, 'e2e/support/HostedTopicPolicy.java']);
}

beforeAll(async () => {
  const { certificate, key } = makeCertificate(folder);
  const keystore = join(folder, 'keystore.pem');
  writeFileSync(keystore, Buffer.concat([readFileSync(key), readFileSync(certificate)]));
  compilePolicy();

  const modules = 'org.apache.kafka.common.security';
  const properties = {
    'ssl.keystore.type': 'PEM',
    'ssl.keystore.location': keystore,
    'sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-512',
    'listener.name.sasl_ssl.plain.sasl.jaas.config': `${modules}.plain.PlainLoginModule required user_academy="a password";`,
    'listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config': `${modules}.scram.ScramLoginModule required;`,
    'create.topic.policy.class.name': 'HostedTopicPolicy',
  };
  const scramUsers = ['SCRAM-SHA-512=[name=academy,password=a password]'];
  const broker = await start(await localKafka(folder, { properties, scramUsers, classes: folder }));
  secured = {
    KAFKA_BROKERS: broker.securedBrokers,
    KAFKA_CA_FILE: certificate,
    KAFKA_USERNAME: 'academy',
    KAFKA_PASSWORD: 'a password',
  };

  const logLevel = kafkajs.logLevel.NOTHING;
  operator = new kafkajs.Kafka({ brokers: [broker.brokers], logLevel }).admin();
  shutdown.add(() => operator.disconnect());
  await eventually(() => operator.connect());
});

it('signs in with SCRAM, as the host spells it', async () => {
  const bus = busWith({ KAFKA_SASL_MECHANISM: 'SCRAM-SHA-512' });
  await eventually(() => bus.publish([event]));
  expect(await bus.topicsInUse(['shop'])).toEqual(['academy.shop']);
});

it.each([
  ['a wrong password', { KAFKA_PASSWORD: 'wrong' }, /authentication failed/i, /was refused/],
  [
    'a certificate that nobody vouches for',
    { KAFKA_CA_FILE: '', KAFKA_TLS: 'true' },
    /self.signed/,
    /Set KAFKA_CA_FILE/,
  ],
  [
    'a mechanism that the broker lacks',
    { KAFKA_SASL_MECHANISM: 'scram-sha-256' },
    /it offers .*SCRAM-SHA-512/,
    /does not take scram-sha-256\. It offers .*Set KAFKA_SASL_MECHANISM/,
  ],
  [
    'a policy against new topics',
    { CLUSTER_NAME: 'closed' },
    /will not create the topic closed\.shop\. .*Topics are made in the console/,
    /Topics are made in the console.*needs these topics: closed\.accounts/,
  ],
])('gives the reason for %s, and so does the doctor', async (_, changes, reason, finding) => {
  await expect(busWith(changes).publish([event])).rejects.toThrow(reason);
  expect((await findings(kafkaCheck, envWith(changes))).at(-1)).toMatch(finding);
});

it('makes a topic with as much as the policy allows, and logs what it refused', async () => {
  const log = recordingLog();
  const bus = busWith({ CLUSTER_NAME: 'capped' }, log);
  await eventually(() => bus.publish([event]));

  const { resources } = await operator.describeConfigs({
    resources: [{ type: kafkajs.ConfigResourceTypes.TOPIC, name: 'capped.shop' }],
  });
  const ours = resources[0].configEntries.filter(
    ({ configSource }) => configSource === kafkajs.ConfigSource.TOPIC_CONFIG,
  );
  expect(ours).toMatchObject([{ configName: 'max.message.bytes', configValue: '8388608' }]);
  expect(log.lines).toEqual([
    expect.stringMatching(/is over 8388608.*compression\.type is not editable/),
  ]);
});

it("carries an event that is over the topic's size limit, whole and in its order", async () => {
  const connections = await testDatabase();
  shutdown.add(() => connections.close());
  const open = (name) => Database.open(connections.pool, { name, migrations: [createEventLog] });
  const shop = await open('shop');
  const ledger = await open('ledger');

  const events = [1, 3_000_000, 1].map((size) =>
    sampleEvent(SOLD, 'ana', { text: 'x'.repeat(size) }),
  );
  const { id, subject, data, time, requestid } = events[1];
  await shop.query(
    `insert into shop.events (id, stream, version, type, key, data, time, request_id)
     values ($1, $2, 1, $3, 'ana', $4, $5, $6)`,
    [id, subject, SOLD, data, time, requestid],
  );
  const inNoLog = { ...sampleEvent(SOLD, 'ana'), dataref: 'nowhere' };

  const log = recordingLog();
  const bus = busWith({ CLUSTER_NAME: 'bare' }, log);
  bus.subscribe(new Inbox(ledger, new Set([SOLD]), () => undefined));
  await eventually(() => bus.publish([inNoLog, ...events]));

  await eventually(async () => {
    const rows = await ledger.query('select event from ledger.inbox order by position');
    expect(rows.map((row) => row.event)).toEqual(events);
  });
  expect(log.lines).toContainEqual(expect.stringMatching(/refers to an event that is in no log/));
  await bus.close();
});

it('halves a batch for a topic that takes only small ones', async () => {
  const configEntries = [{ name: 'max.message.bytes', value: '5000' }];
  await operator.createTopics({
    topics: [{ topic: 'small.shop', configEntries }],
    waitForLeaders: false,
  });
  const bus = busWith({ CLUSTER_NAME: 'small' });
  const events = Array.from({ length: 50 }, () => sampleEvent(SOLD, 'ana'));
  await eventually(() => bus.publish(events));

  expect(await operator.fetchTopicOffsets('small.shop')).toMatchObject([{ high: '50' }]);
});

it('has the doctor find a topic whose compression cannot be read', async () => {
  const configEntries = [{ name: 'compression.type', value: 'zstd' }];
  await operator.createTopics({
    topics: [{ topic: 'zipped.progress', configEntries }],
    waitForLeaders: false,
  });
  await eventually(async () =>
    expect(await findings(kafkaCheck, envWith({ CLUSTER_NAME: 'zipped' }))).toEqual([
      expect.stringMatching(/^ok: The broker/),
      expect.stringMatching(/^fault: The topic zipped\.progress is compressed/),
    ]),
  );
});
