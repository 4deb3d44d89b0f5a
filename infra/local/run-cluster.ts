import { readEnvironment, lockFolder, mailFolder, readSettings } from '@academy/platform';
import { InvalidArgumentError, program as command } from 'commander';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PARTS, type Part } from '../src/parts';
import { runCommand } from '../src/run-command';
import { Shutdown } from '../src/shutdown';
import { untilSignal } from '../src/signals';
import { localReplicas, type Replica } from './replicas';
import { localServers } from './servers';

function count(value: string): number {
  if (/^[1-8]$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be from 1 to 8.');
}

command.name('npm run cluster --').description('Runs a whole cluster on loopback, without Docker.');
for (const part of PARTS) command.option(`--${part} <replicas>`, `how many of ${part}`, count, 1);
const counts = command.parse().opts<Record<Part, number>>();

async function start(folder: string, shutdown: Shutdown): Promise<void> {
  const given = readEnvironment();
  const settings = readSettings(given).copyWith({ DATA_DIR: folder });
  // Made here, as the lock would make it private, and PostgreSQL may run as another user.
  mkdirSync(folder, { recursive: true });
  shutdown.add(lockFolder(folder, 'Stop that cluster first.'));

  const servers = await localServers(folder, shutdown);
  const files = {
    DATA_DIR: folder,
    COURSE_DIR: settings.COURSE_DIR && resolve(settings.COURSE_DIR),
  };
  const env = {
    ...given,
    ...files,
    ...servers.env,
    DATABASE_CA_FILE: '',
    REDIS_CA_FILE: '',
    KAFKA_TLS: '',
    KAFKA_CA_FILE: '',
    KAFKA_USERNAME: '',
    KAFKA_PASSWORD: '',
  };
  const replicas = await localReplicas(folder, shutdown, { counts, port: settings.PORT, env });
  for (const { program } of replicas.all) rmSync(program.options.logFile, { force: true });

  console.log('Starting PostgreSQL, Redis and Kafka...');
  await servers.start();
  console.log(`Starting ${replicas.all.map(({ program }) => program.options.name).join(', ')}...`);
  await replicas.start();

  const envFile = join(folder, 'cluster.env');
  writeFileSync(
    envFile,
    Object.entries(servers.env)
      .map((pair) => `export ${pair.join('=')}\n`)
      .join(''),
  );
  for (const { program, monitorUrl } of replicas.all)
    console.log(`  ${program.options.name}: ${monitorUrl}/metrics`);
  console.log(`Data and logs are in ${folder}`);
  if (!settings.SMTP_URL)
    console.log(`With no SMTP_URL, mail is written to ${mailFolder(settings)}`);
  console.log(`For "npm run academy", first: source ${envFile}`);
  for (const sentence of readFirstAdminMessages(replicas.of('accounts'))) console.log(sentence);
  console.log(`\nThe academy is ready at ${replicas.url}\n`);
}

/** What `accounts` logged about the first admin. Of several set-up links, only the newest works. */
function readFirstAdminMessages(replicas: Replica[]): string[] {
  return replicas
    .flatMap(({ program }) => readFileSync(program.options.logFile, 'utf8').split('\n'))
    .filter((line) => /"msg":"[^"]*admin/.test(line))
    .map((line) => JSON.parse(line) as { time: number; msg: string })
    .sort((a, b) => a.time - b.time)
    .slice(-1)
    .map(({ msg }) => msg);
}

await runCommand(async () => {
  const shutdown = new Shutdown();
  const stopAsked = untilSignal();
  try {
    await Promise.race([start(resolve('.cluster/data'), shutdown), stopAsked]);
    await stopAsked;
    console.log('\nStopping...');
  } finally {
    await shutdown.run();
  }
  console.log('Stopped.');
});
// A start that was interrupted must not go on to its next step.
process.exit();
