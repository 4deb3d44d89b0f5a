import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleAcademy } from './bundle-academy.js';

/** The workers keep here what they make once and share, such as a database with the course. */
export default async function createRunFolder() {
  process.env.TEST_RUN_DIR = mkdtempSync(join(tmpdir(), 'academy-run-'));
  await bundleAcademy();
}
