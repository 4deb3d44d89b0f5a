import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findJava, kafkaJars } from './kafka-jars';
import { freePort } from './ports';
import { accepts, Program } from './programs';

type Properties = Record<string, string | number | boolean>;

interface Secured {
  properties: Properties;
  /** As `kafka-storage format --add-scram` takes them. */
  scramUsers: string[];
  /** A folder of further Java classes, such as a policy. */
  classes: string;
}

/** One real broker on loopback. With `secured`, it also has a SASL_SSL listener. */
export async function localKafka(folder: string, secured?: Secured) {
  const java = findJava();
  const port = await freePort();
  const controllerPort = await freePort();
  const securedPort = await freePort();
  const data = join(folder, 'kafka');
  const clients = `PLAINTEXT://127.0.0.1:${port}${secured ? `,SASL_SSL://127.0.0.1:${securedPort}` : ''}`;

  const file = join(folder, 'kafka.properties');
  const properties: Properties = {
    'process.roles': 'broker,controller',
    'node.id': 1,
    'controller.quorum.voters': `1@127.0.0.1:${controllerPort}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `${clients},CONTROLLER://127.0.0.1:${controllerPort}`,
    'advertised.listeners': clients,
    'listener.security.protocol.map': 'CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL',
    'log.dirs': data,
    'auto.create.topics.enable': false,
    'group.initial.rebalance.delay.ms': 0,
    'offsets.topic.num.partitions': 3,
    'offsets.topic.replication.factor': 1,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'share.coordinator.state.topic.replication.factor': 1,
    'share.coordinator.state.topic.min.isr': 1,
    'log.cleaner.dedupe.buffer.size': 8 * 1024 * 1024,
    ...secured?.properties,
  };
  writeFileSync(
    file,
    Object.entries(properties)
      .map((pair) => `${pair.join('=')}\n`)
      .join(''),
  );

  // Tuned to start fast and stay small, on a machine that runs everything else too.
  const jvm = [
    '-Xmx512m',
    '-XX:+UseSerialGC',
    '-XX:TieredStopAtLevel=1',
    '-Dlog4j2.level=WARN',
    '-cp',
    [join(kafkaJars(), '*'), ...(secured ? [secured.classes] : [])].join(delimiter),
  ];
  if (!existsSync(join(data, 'meta.properties'))) {
    const clusterId = `A${randomBytes(16).toString('base64url').slice(1)}`;
    const users = secured?.scramUsers.flatMap((user) => ['--add-scram', user]) ?? [];
    const format = ['kafka.tools.StorageTool', 'format', '-t', clusterId, '-c', file, ...users];
    execFileSync(java, [...jvm, ...format], { stdio: 'pipe' });
  }

  const program = new Program({
    name: 'Kafka',
    command: java,
    args: [...jvm, 'kafka.Kafka', file],
    logFile: join(folder, 'kafka.log'),
    probe: accepts(port),
  });
  return { brokers: `127.0.0.1:${port}`, securedBrokers: `127.0.0.1:${securedPort}`, program };
}
