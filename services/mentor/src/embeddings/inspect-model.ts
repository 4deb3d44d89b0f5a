import { SECOND, type Settings } from '@academy/platform';
import { checkRuntime } from './check-runtime';
import { HubClient } from './hub.client';
import { findCachedModel } from './model-cache';
import { readModelConfig } from './model-config';
import { checkKnownPin, readModelFolder } from './model-files';
import { toModelSource, toOverrides } from './model-source';
import { toModelError, type ModelError } from './model.errors';

export type Inspection =
  | { state: 'off' }
  | { state: 'available'; folder: string; host: string }
  | { state: 'present'; folder: string; weights: string; sha256: string }
  | { state: 'failed'; error: ModelError };

/** What a start would find. It writes nothing, and does not load the runtime. */
export async function inspectEmbeddingModel(settings: Settings): Promise<Inspection> {
  const source = toModelSource(settings);
  if (!source) return { state: 'off' };

  try {
    checkRuntime();
    let files;
    if (source.kind === 'folder') files = await readModelFolder(source);
    else {
      checkKnownPin(source);
      files = await findCachedModel(source);
      if (!files) {
        const hub = new HubClient(source);
        await hub.probe(5 * SECOND);
        return { state: 'available', folder: source.folder, host: hub.host };
      }
    }
    await readModelConfig(files, toOverrides(settings));
    const { folder, weights, hashes } = files;
    return { state: 'present', folder, weights, sha256: hashes[weights] ?? '' };
  } catch (error) {
    return { state: 'failed', error: toModelError(error) };
  }
}
