import { TestEnvironment } from 'jest-environment-jsdom';
import { shareBetweenFiles } from './shared-environment.js';

/** jsdom, with the web APIs that it lacks and Node has. */
class BrowserEnvironment extends TestEnvironment {
  /** The app keeps state in its modules, which a browser forgets with each page. */
  reloadsSources = true;
  #clearedTimerId = 0;

  async setup() {
    await super.setup();
    const { ReadableStream, Response, TextDecoder, TextEncoder } = globalThis;
    Object.assign(this.global, { ReadableStream, Response, TextDecoder, TextEncoder });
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
