import { OperatorError } from '@academy/platform';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { findProgram } from './programs';

const POM = 'infra/local/kafka.pom.xml';
const COPY = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';
const INSTALL_JAVA =
  'Install Java 17 or later: "apt-get install default-jre-headless" or "brew install openjdk".';

export function findJava(): string {
  const java = findProgram('java', INSTALL_JAVA);
  const version = /version "(\d+)/.exec(spawnSync(java, ['-version'], { encoding: 'utf8' }).stderr);
  if (Number(version?.[1]) >= 17) return java;
  throw new OperatorError(`${java} is too old for Kafka. ${INSTALL_JAVA}`);
}

/** The folder of the real broker's jars, which Maven resolves the first time. */
export function kafkaJars(): string {
  const folder = resolve(
    `.cluster/kafka-${createHash('sha1').update(readFileSync(POM)).digest('hex').slice(0, 8)}`,
  );
  if (existsSync(folder)) return folder;

  const maven = findProgram(
    'mvn',
    'Install Maven: "apt-get install maven" or "brew install maven".',
  );
  const partial = `${folder}.partial`;
  console.log('Fetching Kafka with Maven (first time only)...');
  rmSync(partial, { recursive: true, force: true });
  const { status, stdout } = spawnSync(
    maven,
    ['-B', '-q', '-f', POM, COPY, `-DoutputDirectory=${partial}`],
    {
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new OperatorError(`Maven could not fetch Kafka:\n${stdout}`);

  renameSync(partial, folder);
  return folder;
}
