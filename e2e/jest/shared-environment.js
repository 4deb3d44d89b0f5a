import { disableAsyncStorages } from './async-storages.js';
import './set-v8-flags.js';

/**
 * Makes a Jest environment that a worker creates once, and uses for all of its test files.
 * `shared-runtime.cjs` then keeps the modules that were loaded into it, so a test must undo what it
 * changes in a module. `Environment` needs a `resetAfterFile` method.
 */
export function shareBetweenFiles(Environment) {
  let fileConsole;
  // Jest gives each file a console of its own, and jsdom holds on to the first that it sees.
  const currentConsole = new Proxy(console, {
    get:
      (_, method) =>
      (...args) =>
        fileConsole[method](...args),
  });

  return class SharedEnvironment extends Environment {
    static #kept;

    constructor(config, context) {
      fileConsole = context.console;
      if (SharedEnvironment.#kept) return SharedEnvironment.#kept;

      super(config, { ...context, console: currentConsole });
      // Watching must see edits, and coverage is counted for each file.
      const { watch, watchAll, collectCoverage } = config.globalConfig;
      this.isShared = !watch && !watchAll && !collectCoverage;
      if (this.isShared) SharedEnvironment.#kept = this;
    }

    async setup() {
      await super.setup();
      // Jest raises this to 100, which slows each of the file errors that PGlite throws and catches.
      Error.stackTraceLimit = 10;
    }

    async teardown() {
      if (!this.isShared) return super.teardown();

      this.fakeTimersModern.useRealTimers();
      this.resetAfterFile();
      disableAsyncStorages();
    }
  };
}
