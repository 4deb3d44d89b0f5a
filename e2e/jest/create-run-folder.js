import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The workers keep here what they make once and share, such as a database with the course. */
export default function createRunFolder() {
  process.env.TEST_RUN_DIR = mkdtempSync(join(tmpdir(), 'academy-run-'));
}
