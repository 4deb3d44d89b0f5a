import { readInput, Refusal } from '@academy/contracts';
import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { OperatorError } from '../operator-error';
import { readTextFile } from '../text-file';
import { Settings } from './settings';

export type Environment = Record<string, string | undefined>;
export type SettingName = keyof Settings;

const NAMES = Object.keys(new Settings()) as SettingName[];

/** Settings that are of no use without others. */
const REQUIRED_WITH: Partial<Record<SettingName, SettingName[]>> = {
  ADMIN_EMAIL: ['ADMIN_PASSWORD'],
  ADMIN_PASSWORD: ['ADMIN_EMAIL'],
  STRIPE_SECRET_KEY: ['STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'],
  STRIPE_PUBLISHABLE_KEY: ['STRIPE_SECRET_KEY'],
  STRIPE_WEBHOOK_SECRET: ['STRIPE_SECRET_KEY'],
  SMTP_URL: ['MAIL_FROM'],
  OIDC_ISSUER: ['OIDC_CLIENT_ID'],
  OIDC_CLIENT_ID: ['OIDC_ISSUER'],
  OIDC_CLIENT_SECRET: ['OIDC_ISSUER'],
  LLM_BASE_URL: ['LLM_MODEL'],
  LLM_MODEL: ['LLM_BASE_URL'],
  LLM_API_KEY: ['LLM_BASE_URL'],
  KAFKA_BROKERS: ['DATABASE_URL', 'REDIS_URL'],
  KAFKA_USERNAME: ['KAFKA_PASSWORD'],
  KAFKA_PASSWORD: ['KAFKA_USERNAME'],
};

/** The variables of `.env` in the current folder. */
export function readEnvFile(): Environment {
  try {
    return existsSync('.env') ? parseEnv(readTextFile('.env')) : {};
  } catch (error) {
    throw new OperatorError(`Cannot read .env: ${(error as Error).message}.`);
  }
}

/** The process's variables, over those of `.env`. */
export const readEnvironment = (): Environment => ({ ...readEnvFile(), ...process.env });

/** An empty value counts as not set. A message names the setting, and never repeats its value. */
export function readSettings(env: Environment): Settings {
  const { settings, problems } = checkSettings(env);
  if (problems.size === 0) return settings;

  const lines = [...problems].map(([name, problem]) => `Bad setting ${name}: ${problem}.`);
  throw new OperatorError(lines.join('\n'));
}

/** Says what is wrong with each bad setting, and leaves it at its default. */
export function checkSettings(env: Environment) {
  const given = NAMES.filter((name) => env[name]);
  const problems = new Map<SettingName, string>();

  const { STRIPE_SECRET_KEY: secret, STRIPE_PUBLISHABLE_KEY: publishable } = env;
  if (secret && publishable && secret.includes('_live_') !== publishable.includes('_live_')) {
    problems.set('STRIPE_PUBLISHABLE_KEY', 'Must be live or test, as STRIPE_SECRET_KEY is');
  }
  for (const name of given) {
    const problem = findSettingProblem(name, env[name]);
    if (problem) problems.set(name, problem);
    for (const other of REQUIRED_WITH[name] ?? []) {
      if (!env[other] && !problems.has(other)) problems.set(other, `Is required with ${name}`);
    }
  }

  const good = given.filter((name) => !problems.has(name));
  const settings = readInput(Settings, Object.fromEntries(good.map((name) => [name, env[name]])));
  return { settings, problems };
}

function findSettingProblem(name: SettingName, value: unknown): string | undefined {
  try {
    readInput(Settings, { [name]: value });
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.fields?.[name] ?? error.message;
    throw error;
  }
}
