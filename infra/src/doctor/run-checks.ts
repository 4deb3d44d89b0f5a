import {
  MINUTE,
  SECOND,
  Settings,
  checkSettings,
  withTimeout,
  type Environment,
} from '@academy/platform';
import { backups } from './backups';
import { fault, ok, warning, type Check, type Finding, type Result } from './check';
import { embeddedDatabase } from './database';
import { embeddingModel } from './embedding-model';
import { exposure } from './exposure';
import { kafka } from './kafka';
import { course, dataFolder, node } from './machine';
import { model } from './model';
import { monitorPort, port } from './ports';
import { postgres } from './postgres';
import { describeFailure } from './reason';
import { redis } from './redis';
import { singleSignOn } from './single-sign-on';
import { smtp } from './smtp';
import { stripe } from './stripe';

const ON_THIS_MACHINE = [
  node,
  exposure,
  course,
  dataFolder,
  embeddedDatabase,
  backups,
  embeddingModel,
];
const OVER_THE_NETWORK = [
  postgres,
  kafka,
  redis,
  smtp,
  stripe,
  singleSignOn,
  model,
  port,
  monitorPort,
];

/** `docker-compose.yml` reads the last from the same file. */
const KNOWN_NAMES = [...Object.keys(new Settings()), 'POSTGRES_PASSWORD'];

interface Options {
  namesInFile?: string[];
  /** How long a server has to answer. */
  timeoutMs?: number;
}

export async function runChecks(
  env: Environment,
  { namesInFile = [], timeoutMs = 10 * SECOND }: Options = {},
): Promise<Result[]> {
  const { settings, problems } = checkSettings(env);

  async function attempt(check: Check, milliseconds: number): Promise<Result[]> {
    if (check.reads.some((name) => problems.has(name))) return [];
    const running = Promise.resolve().then(() => check.run(settings));
    const findings = await withTimeout(milliseconds, running).catch((error: unknown) => [
      fault(describeFailure(error, settings), check.remedy),
    ]);
    return about(check.subject, findings);
  }

  const results = about('Settings', [
    ...(problems.size === 0 ? [ok('All are valid.')] : []),
    ...Array.from(problems, ([name, problem]) =>
      fault(`${name}: ${problem}.`, `Set ${name} in .env or the environment. See .env.example.`),
    ),
    ...namesInFile
      .filter(isUnknown)
      .map((name) =>
        warning(`${name} is in .env, but is no setting.`, 'Check its spelling in .env.example.'),
      ),
  ]);
  // These keep the process busy, and so would use up the servers' time.
  for (const check of ON_THIS_MACHINE) results.push(...(await attempt(check, 2 * MINUTE)));
  const answers = await Promise.all(OVER_THE_NETWORK.map((check) => attempt(check, timeoutMs)));
  return [...results, ...answers.flat()];
}

const about = (subject: string, findings: Finding[]) =>
  findings.map((finding) => ({ subject, ...finding }));

/** Only what looks like a name, as a stray line may be part of a secret. */
const isUnknown = (name: string) => /^[A-Z_]+$/.test(name) && !KNOWN_NAMES.includes(name);
