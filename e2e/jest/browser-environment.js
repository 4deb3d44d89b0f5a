import { TestEnvironment } from 'jest-environment-jsdom';
import { runInContext } from 'node:vm';
import { cacheComputedStyles } from './cache-computed-styles.js';
import { shareBetweenFiles } from './shared-environment.js';

/** Globals that React and the queries mention all the time, and that no test replaces. */
const CONSTANT_GLOBALS = `Array, Boolean, Error, Function, JSON, Map, Math, Number, Object, Promise,
  Reflect, RegExp, Set, String, Symbol, WeakMap, WeakSet, isNaN, parseInt, process`;

/** jsdom, with the web APIs that it lacks and Node has. */
class BrowserEnvironment extends TestEnvironment {
  #clearedTimerId = 0;

  constructor(config, context) {
    super(config, context);
    cacheComputedStyles(this.global);
    // Each read of a property of jsdom's window is a slow call. A declared constant is found first.
    runInContext(`const { ${CONSTANT_GLOBALS} } = globalThis;`, this.getVmContext());
  }

  async setup() {
    await super.setup();
    const { ReadableStream, Response, TextDecoder, TextEncoder } = globalThis;
    Object.assign(this.global, { ReadableStream, Response, TextDecoder, TextEncoder });
    // jsdom's own are many times slower, and the router makes one for each link.
    Object.assign(this.global, { URL, URLSearchParams });
    // React's scheduler would otherwise use a timer, and never recover from its being cleared.
    this.global.setImmediate = setImmediate;
  }

  /** Stops the timers that a file left running. jsdom numbers them in order. */
  resetAfterFile() {
    const lastId = this.global.setTimeout(() => undefined);
    while (this.#clearedTimerId < lastId) this.global.clearTimeout(++this.#clearedTimerId);
  }
}

export default shareBetweenFiles(BrowserEnvironment);
