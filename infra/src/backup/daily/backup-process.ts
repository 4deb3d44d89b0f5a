import { OperatorError, type Settings } from '@academy/platform';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { COMMAND } from '../../paths';

/** Runs `academy backup` in a process of its own, at a low priority, so that no request waits for it. */
export async function backUpInBackground(file: string, settings: Settings, signal: AbortSignal) {
  const { DATA_DIR, DATABASE_URL = '' } = settings;
  const child = spawn(process.execPath, [COMMAND, 'backup', file], {
    env: { ...process.env, DATA_DIR, DATABASE_URL, LOG_LEVEL: 'silent' },
    stdio: ['ignore', 'ignore', 'pipe'],
    signal,
  });
  try {
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The academy itself has a lower priority, which the backup has inherited.
  }

  const [output] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (child.exitCode === 0) return;
  const ending = child.signalCode ?? `code ${child.exitCode}`;
  throw new OperatorError(output.trim().slice(0, 500) || `The backup ended with ${ending}.`);
}
