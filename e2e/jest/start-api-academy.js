import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** The API suite knows only ACADEMY_URL. Unless that names a running academy, one is started. */
export default async function startApiAcademy() {
  if (process.env.ACADEMY_URL) return;

  // Jest does not compile what a global set-up imports.
  const launcher = fileURLToPath(new URL('../../libs/testing/src/process.ts', import.meta.url));
  const { launchAcademy } = (await runnerImport(launcher)).module;
  globalThis.apiAcademy = await launchAcademy();
  process.env.ACADEMY_URL = globalThis.apiAcademy.url;
}
