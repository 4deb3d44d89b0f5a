// Loaded before the bundle that `e2e/jest/bundle-academy.js` makes, this keeps what V8 compiles of
// it for the processes that follow. Node 22 does the same with NODE_COMPILE_CACHE.
/* eslint-disable @typescript-eslint/no-require-imports -- `--require` takes only CommonJS. */
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = dirname(process.argv[1]);

const loadWithoutCache = require.extensions['.js'];

require.extensions['.js'] = (module, filename) => {
  if (dirname(filename) !== BUNDLE) return loadWithoutCache(module, filename);

  const cachePath = `${filename}.cache`;
  const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    // By then V8 has also compiled the functions that were called.
    process.once('exit', () => save(script, cachePath));
  }

  const run = script.runInThisContext();
  run(module.exports, Module.createRequire(filename), module, filename, BUNDLE);
};

function save(script, path) {
  const unfinished = `${path}.${process.pid}`;
  try {
    writeFileSync(unfinished, script.createCachedData());
    renameSync(unfinished, path);
  } catch {
    // A test may have limited the size of files. The next process tries again.
  }
}
