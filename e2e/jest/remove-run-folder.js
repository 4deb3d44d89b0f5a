import { rmSync } from 'node:fs';

export default function removeRunFolder() {
  rmSync(process.env.TEST_RUN_DIR, { recursive: true, force: true });
}
