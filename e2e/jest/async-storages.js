import { AsyncLocalStorage } from 'node:async_hooks';

const enabled = new Set();

const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  enabled.add(this);
  return run.apply(this, args);
};

/**
 * Node 20 copies the value of every `AsyncLocalStorage` that was ever run onto each new promise.
 * Jest makes one for each test file, so a worker would get slower with every file.
 * A storage that is run again enables itself.
 */
export function disableAsyncStorages() {
  for (const storage of enabled) storage.disable();
  enabled.clear();
}
