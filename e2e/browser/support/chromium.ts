import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The `CHROMIUM_PATH` setting, else a Chromium on the PATH, else nothing: Playwright's own. */
export function findChromium(names = NAMES): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;

  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The headless shell has no windows to draw, and takes far less time. It cannot install an app. */
export const findLightChromium = () => findChromium(['chromium-headless-shell', ...NAMES]);

/** Keep the browser from calling any other host of its own accord. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
  '--no-pings',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** A test's page closes before optimising its code, or keeping its heap small, has paid off. */
export const SHORT_VISIT_FLAGS = [
  '--js-flags=--no-maglev --no-turbofan --min-semi-space-size=32 --max-semi-space-size=64',
];
