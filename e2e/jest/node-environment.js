import { ModernFakeTimers } from '@jest/fake-timers';
import { TestEnvironment } from 'jest-environment-node';
import { ModuleMocker } from 'jest-mock';
import { constants, createContext } from 'node:vm';
import { shareBetweenFiles } from './shared-environment.js';

/**
 * Jest's Node environment, with an ordinary global object. Jest's own is a proxy, which turns each
 * mention of `Object`, `Promise` or `Buffer` into a slow call.
 */
class NodeEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);

    const global = createContext(constants.DONT_CONTEXTIFY);
    for (const key of Reflect.ownKeys(this.context)) {
      Object.defineProperty(global, key, {
        value: this.context[key],
        writable: true,
        configurable: true,
      });
    }
    global.global = global;

    this.context = global;
    this.global = global;
    this.moduleMocker = new ModuleMocker(global);
    this.fakeTimersModern = new ModernFakeTimers({ config: config.projectConfig, global });
  }

  resetAfterFile() {
    this.global.process.env = { ...process.env };
  }
}

export default shareBetweenFiles(NodeEnvironment);
