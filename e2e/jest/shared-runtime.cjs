/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads a runtime with `require`. */
const { default: Runtime } = require('jest-runtime');
const { pathToFileURL } = require('node:url');

const runtimes = new WeakMap();

/**
 * Jest's module loader, kept from one test file to the next for as long as its environment is.
 * Loading NestJS, TypeORM or React anew for each file would take longer than the tests do.
 * It reaches into Jest's private registries, so check it when you upgrade Jest.
 */
module.exports = class SharedRuntime extends Runtime {
  #environment;
  #entryUrls = new Set();

  constructor(config, environment, ...rest) {
    const kept = runtimes.get(environment);
    if (kept) return kept;

    super(config, environment, ...rest);
    this.#environment = environment;
    runtimes.set(environment, this);
  }

  /** Jest calls this for the set-up files and the test file, which must run each time. */
  unstable_importModule(path) {
    this.#entryUrls.add(pathToFileURL(path).href);
    return super.unstable_importModule(path);
  }

  teardown() {
    if (!this.#environment.isShared) return super.teardown();

    this.restoreAllMocks();
    this.mockState.clear();
    this.#unloadModules();
    this.#unloadCircus();
    // Otherwise Jest refuses the next file's imports, as made after the tests were over.
    this.enterTestCode();
  }

  #unloadModules() {
    const modules = this.registries.getActiveEsmRegistry();
    for (const url of this.#entryUrls) modules.delete(url);
  }

  /** Circus, which collects and runs a file's tests, keeps them in its module and in two globals. */
  #unloadCircus() {
    const modules = this.registries.getInternalCjsRegistry();
    for (const path of modules.keys()) {
      if (/jest-circus[\\/]build/.test(path)) modules.delete(path);
    }

    const { global } = this.#environment;
    for (const symbol of Object.getOwnPropertySymbols(global)) {
      if (['JEST_STATE_SYMBOL', 'EVENT_HANDLERS'].includes(symbol.description)) {
        Reflect.deleteProperty(global, symbol);
      }
    }
  }
};
