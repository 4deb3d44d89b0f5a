import { readSettings, type Environment } from '@academy/platform';
import { resolve } from 'node:path';
import { downloadModel } from './download-model';
import { openEmbedder, type Embedder } from './embedder';
import { toModelSource, toOverrides } from './model-source';

// For tests, the evaluation and benchmarks, which all run from the workspace's root.

function toOptions(env: Environment) {
  const DATA_DIR = resolve('node_modules/.cache/academy');
  const settings = readSettings({ HF_ENDPOINT: process.env.HF_ENDPOINT, ...env, DATA_DIR });
  const source = toModelSource(settings);
  if (!source) throw new Error('The embedding model is off');
  return { source, overrides: toOverrides(settings) };
}

/**
 * Opens the default model, or the one that these settings choose, from a cache that all runs
 * share. Several processes may ask at once.
 */
export const openSharedEmbedder = (env: Environment = {}): Promise<Embedder> =>
  openEmbedder(toOptions(env));

/** The setting that gives a test's academy the default model, from that cache. */
export async function sharedModelSettings(): Promise<{ EMBEDDING_MODEL: string }> {
  const { source } = toOptions({});
  if (source.kind === 'hub') await downloadModel(source);
  return { EMBEDDING_MODEL: source.folder };
}
