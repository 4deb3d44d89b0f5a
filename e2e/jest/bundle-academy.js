import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const BUILT = fromRoot('dist/server');
const BUNDLE = fromRoot('node_modules/.cache/academy/bundle');
const STAMP = join(BUNDLE, 'built-from');

/** Packages that have binary files, or whose modules are changed as they load. */
const EXTERNAL = [/^@electric-sql\//, /^@node-rs\//, /^fs-native-extensions/, /^kafkajs/];

/** The built files find the course, the web app and their worker threads by their own address. */
const keepModuleUrls = {
  name: 'keep-module-urls',
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, path) =>
      code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href)),
  },
};

/** A wrapped CommonJS module can have no `#!` line, and no `await` such as ends the command. */
const suitCommonJs = {
  name: 'suit-common-js',
  transform: {
    filter: { id: /server[\\/]academy\.js$/ },
    handler: (code) => code.replace(/^#!.*/, '').replace(/^await runCommand\(/m, 'runCommand('),
  },
};

/**
 * Joins the built `academy` command and its dependencies, for the system, cluster and fault tests.
 * They start it dozens of times, and finding and reading thousands of modules is much of each start.
 * The API suite and all others run the command as it is shipped.
 */
export async function bundleAcademy() {
  const sources = fingerprint();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;

  await build({
    input: join(BUILT, 'academy.js'),
    platform: 'node',
    tsconfig: false,
    external: EXTERNAL,
    plugins: [keepModuleUrls, suitCommonJs],
    // Frameworks mention optional packages that are not installed.
    checks: { unresolvedImport: false },
    output: {
      dir: BUNDLE,
      cleanDir: true,
      // Node 20 can keep the compiled code of CommonJS only.
      format: 'cjs',
      dynamicImportInCjs: false,
      strict: true,
      keepNames: true,
      comments: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
    },
  });
  writeFileSync(STAMP, sources);
}

function fingerprint() {
  const built = readdirSync(BUILT).map((name) => join(BUILT, name));
  const hash = createHash('sha256');
  for (const path of [fileURLToPath(import.meta.url), fromRoot('package-lock.json'), ...built]) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}
