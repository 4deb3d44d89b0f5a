import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { inRoot, run } from './run.js';

const SOURCE_FOLDERS = ['frontend', 'gateway', 'services', 'libs', 'infra'];
const SOURCE_FILES = ['package-lock.json', 'nx.json', 'tsconfig.base.json', 'tsconfig.json'];
const OUTPUTS = ['dist/server/academy.js', 'dist/web/index.html'];
const STAMP = inRoot('dist', 'built-from');

/** Nx decides what to rebuild. This check only saves starting Nx when nothing has changed. */
export function buildIfStale() {
  const sources = fingerprint();
  const isWhole = [STAMP, ...OUTPUTS.map((path) => inRoot(path))].every(existsSync);
  if (isWhole && readFileSync(STAMP, 'utf8') === sources) return;

  console.log('Building the server and the web app...');
  rmSync(STAMP, { force: true });
  run(process.execPath, ['infra/scripts/api-types.js']);
  run(process.execPath, [nxCommand(), 'run-many', '--targets=build'], {
    stdio: 'pipe',
    env: { ...process.env, NODE_ENV: 'production', NX_LOAD_DOT_ENV_FILES: 'false' },
  });
  writeFileSync(STAMP, sources);
}

function nxCommand() {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(inRoot('node_modules/nx/package.json'), 'utf8'));
  return inRoot('node_modules/nx', /** @type {{ bin: { nx: string } }} */ (manifest).bin.nx);
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const path of [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(filesIn)]) {
    hash.update(path).update(readFileSync(inRoot(path)));
  }
  return hash.digest('hex');
}

/** @param {string} folder @returns {string[]} */
function filesIn(folder) {
  return readdirSync(inRoot(folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.includes('.spec.'))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) return filesIn(path);
      // Not links: an editor's lock file is one that leads nowhere.
      return entry.isFile() ? [path] : [];
    })
    .sort();
}
