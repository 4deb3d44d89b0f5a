// Loaded before the bundle that `bundle-academy.js` makes, this keeps what V8 compiles of
// it for the processes that follow. Node 22 does the same with NODE_COMPILE_CACHE.
/* eslint-disable @typescript-eslint/no-require-imports -- `--require` takes only CommonJS. */
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const v8 = require('node:v8');
const vm = require('node:vm');

const BUNDLE = path.dirname(process.argv[1] ?? '');

// Otherwise V8 drops the code that ran only once, which is most of a start, before it is saved.
v8.setFlagsFromString('--no-flush-bytecode');

const loadWithoutCache = require.extensions['.js'];

require.extensions['.js'] = (module, filename) => {
  if (path.dirname(filename) !== BUNDLE) return loadWithoutCache(module, filename);

  const cachePath = `${filename}.cache`;
  const cachedData = fs.existsSync(cachePath) ? fs.readFileSync(cachePath) : undefined;
  const source = Module.wrap(fs.readFileSync(filename, 'utf8'));
  const script = new vm.Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    // By then V8 has also compiled the functions that were called, and a whole start calls the most.
    process.once('exit', (code) => {
      if (code === 0 && process.argv[2] === 'start') save(script, cachePath);
    });
  }

  const run = script.runInThisContext();
  run(module.exports, Module.createRequire(filename), module, filename, BUNDLE);
};

/** @param {import('node:vm').Script} script @param {string} cachePath */
function save(script, cachePath) {
  const unfinished = `${cachePath}.${process.pid}`;
  try {
    fs.writeFileSync(unfinished, script.createCachedData());
    fs.renameSync(unfinished, cachePath);
  } catch {
    // A test may have limited the size of files. The next process tries again.
  }
}
