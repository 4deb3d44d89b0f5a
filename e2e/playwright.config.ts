import { defineConfig } from '@playwright/test';
import { findLightChromium, QUIET_FLAGS } from './browser/support/chromium';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  workers: 2,
  retries: 0,
  forbidOnly: true,
  timeout: 150_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    timezoneId: 'Europe/Lisbon',
    // On a busy machine, a click can miss what is still sliding into place.
    reducedMotion: 'reduce',
    // What a service worker fetches, `route` does not see.
    serviceWorkers: 'block',
    // Recording a trace slows every test. Ask for one with `-- --trace on`.
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findLightChromium(), args: QUIET_FLAGS },
  },
});
