import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { findLightChromium, QUIET_FLAGS, SHORT_VISIT_FLAGS } from './browser/support/chromium';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  // One more than the cores, since tests also wait. Each starts an academy and a browser.
  workers: Math.min(4, availableParallelism() + 1),
  retries: 0,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    timezoneId: 'Europe/Lisbon',
    // On a busy machine, a click can miss what is still sliding into place.
    reducedMotion: 'reduce',
    // What a service worker fetches, `route` does not see.
    serviceWorkers: 'block',
    // Recording a trace slows every test. Ask for one with `-- --trace on`.
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findLightChromium(),
      args: [...QUIET_FLAGS, ...SHORT_VISIT_FLAGS],
    },
  },
});
