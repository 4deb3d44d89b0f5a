import { OperatorError } from '@academy/platform';
import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Finds a program in these folders or on PATH, or says how to get it. */
export function findProgram(name: string, howToInstall: string, folders: string[] = []): string {
  const path = [...folders, ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (path) return path;
  throw new OperatorError(`"${name}" was not found. ${howToInstall}`);
}

/** The user for a server that refuses to run as root, as PostgreSQL and PgBouncer do. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export interface ProgramOptions extends Pick<SpawnOptions, 'env' | 'cwd' | 'uid' | 'gid'> {
  name: string;
  command: string;
  args: string[];
  logFile: string;
  /** Resolves if the program is ready to be used. */
  probe: () => Promise<unknown>;
  stopSignal?: NodeJS.Signals;
}

const READY_WITHIN_MS = 120_000;

/** A server that this process starts, and can stop and start again. */
export class Program {
  private running?: { kill(signal: NodeJS.Signals): void; exited: Promise<unknown> };

  constructor(readonly options: ProgramOptions) {}

  async start(): Promise<this> {
    const { name, command, args, logFile, probe, env, cwd, uid, gid } = this.options;
    const log = openSync(logFile, 'a');
    // In a group of its own, so that Ctrl-C reaches only its owner, which stops things in order.
    const child = spawn(command, args, {
      env,
      cwd,
      uid,
      gid,
      detached: true,
      stdio: ['ignore', log, log],
    });
    closeSync(log);

    const kill = (signal: NodeJS.Signals) => child.kill(signal);
    const killOnExit = () => kill(this.options.stopSignal ?? 'SIGKILL');
    // A cluster has more programs than Node expects listeners.
    process.setMaxListeners(0).once('exit', killOnExit);
    const exited = once(child, 'exit').finally(() => process.off('exit', killOnExit));
    this.running = { kill, exited };

    const deadline = performance.now() + READY_WITHIN_MS;
    while (child.exitCode === null && child.signalCode === null && performance.now() < deadline) {
      if (
        await probe().then(
          () => true,
          () => false,
        )
      )
        return this;
      await sleep(100);
    }
    await this.stop('SIGKILL');
    const lastLines = readFileSync(logFile, 'utf8').trimEnd().split('\n').slice(-10).join('\n');
    throw new OperatorError(`${name} did not start. The end of ${logFile}:\n${lastLines}`);
  }

  /** Sends a signal that need not end it, such as SIGSTOP. */
  signal(signal: NodeJS.Signals): void {
    this.running?.kill(signal);
  }

  async stop(signal = this.options.stopSignal ?? 'SIGTERM'): Promise<void> {
    this.running?.kill(signal);
    await this.running?.exited;
  }
}

export const answersAt = (url: string) => async () => {
  const response = await fetch(url, { signal: AbortSignal.timeout(2000) });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
};

export const accepts = (port: number) => async () => {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect').finally(() => socket.destroy());
};
