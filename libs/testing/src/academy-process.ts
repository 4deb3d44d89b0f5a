import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { V8_FLAGS } from './v8-flags.js';

const BUILT = fileURLToPath(new URL('../../../dist/server/academy.js', import.meta.url));
const CHEAP_HASH = fileURLToPath(new URL('cheap-password-hash.cjs', import.meta.url));
const CODE_CACHE = fileURLToPath(new URL('../../../e2e/jest/code-cache.cjs', import.meta.url));

/** What Node is given to run the `academy` command for a test, before the command's own arguments. */
export function toNodeArguments(script = process.env.TEST_ACADEMY_BUNDLE ?? BUILT): string[] {
  const preload = script === process.env.TEST_ACADEMY_BUNDLE ? ['--require', CODE_CACHE] : [];
  return [...V8_FLAGS, '--require', CHEAP_HASH, ...preload, script];
}

/**
 * One run of the built `academy` command, with these settings and no others. Only the embedding
 * model is off unless they name one, so that no test reaches a hub by accident.
 */
export class AcademyProcess {
  output = '';
  /** Its exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;

  /** `wrapper` is a command that runs it, such as a shell that sets a limit first. */
  constructor(
    args: string[],
    settings: Record<string, string>,
    cwd: string,
    script?: string,
    wrapper: string[] = [],
  ) {
    const { PATH, SystemRoot } = process.env;
    const node = [process.execPath, ...toNodeArguments(script)];
    const [command = '', ...rest] = [...wrapper, ...node, ...args];
    this.child = spawn(command, rest, {
      cwd,
      env: { PATH, SystemRoot, EMBEDDING_MODEL: 'off', ...settings },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    }
    this.exited = once(this.child, 'close').then(([code]) => code as number | null);
  }

  /** Waits for it to print something, and returns the pattern's first group. */
  printed(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(this.output);
        if (!match) return;
        this.child.stdout?.off('data', look);
        resolve(match[1] ?? match[0]);
      };
      this.child.stdout?.on('data', look);
      look();
      void this.exited.then(() => {
        reject(new Error(`The academy ended, having printed:\n${this.output}`));
      });
    });
  }

  ready(): Promise<string> {
    return this.printed(/is ready at (\S+)\n/);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
