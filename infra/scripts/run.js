// These scripts run before anything is installed, so they are JavaScript, typed by JSDoc.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const inRoot = (...parts) => join(ROOT, ...parts);

/**
 * Runs a command in the repository's root, and exits if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  const result = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (result.status === 0) return;

  // Output that was held back is of interest now.
  for (const output of [result.stdout, result.stderr]) if (output) process.stderr.write(output);
  if (result.error) console.error(`Cannot run ${command}: ${result.error.message}`);
  process.exit(result.status ?? 1);
}
