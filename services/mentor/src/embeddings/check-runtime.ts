import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { missingRuntime } from './model.errors';

/** Throws if the runtime is plainly missing, so that nothing is downloaded in vain. */
export function checkRuntime(): void {
  let manifest;
  try {
    manifest = createRequire(import.meta.url).resolve('onnxruntime-node/package.json');
  } catch {
    throw missingRuntime('it is not installed');
  }
  const { platform, arch } = process;
  if (!existsSync(join(dirname(manifest), 'bin/napi-v6', platform, arch))) {
    throw missingRuntime(`it has no build for ${platform} on ${arch}`);
  }
}
