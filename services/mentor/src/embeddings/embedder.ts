import { createHash } from 'node:crypto';
import { checkRuntime } from './check-runtime';
import { downloadModel } from './download-model';
import { EmbedderThread } from './embedder-thread';
import { readModelConfig, type ModelConfig } from './model-config';
import { readModelFolder, type ModelFiles } from './model-files';
import type { ModelSource } from './model-source';
import type { ModelError } from './model.errors';

export interface Embedder {
  /** Changes whenever the same text would give another vector. Stored vectors are keyed by it. */
  readonly id: string;
  /** Unit length. A question goes ahead of any passages that are waiting, so it waits for at most one. */
  embedQuestion(text: string): Promise<Float32Array>;
  embedPassage(text: string): Promise<Float32Array>;
  /** Rejects whatever is still waiting. */
  close(): Promise<void>;
}

export interface EmbedderOptions {
  source: ModelSource;
  /** These win over what the model's own files say. */
  overrides?: Partial<ModelConfig>;
  /** Gives up opening. An embedder that is open takes no notice. */
  signal?: AbortSignal;
  /** Called if files have to be fetched. */
  onDownload?: () => void;
  /** Called if the thread dies later. From then on, every call is rejected. */
  onCrash?: (error: ModelError) => void;
}

/** Raise it when a change to this folder's code gives other vectors. */
const VECTOR_VERSION = 1;
/** Far more than a token has on average. Cutting the text first keeps a huge one cheap. */
const CHARACTERS_PER_TOKEN = 16;

/** Downloads the model if need be, checks it, and starts its thread. */
export async function openEmbedder(options: EmbedderOptions): Promise<Embedder> {
  const { source, overrides, signal, onDownload, onCrash } = options;
  checkRuntime();
  const files =
    source.kind === 'hub'
      ? await downloadModel(source, { signal, onDownload })
      : await readModelFolder(source, signal);
  const config = await readModelConfig(files, overrides);
  const thread = await EmbedderThread.start(files, config, { signal, onCrash });

  const cut = (text: string) =>
    text.slice(0, config.maxTokens * CHARACTERS_PER_TOKEN).toWellFormed();
  return {
    id: toEmbedderId(files, config),
    embedQuestion: (text) => thread.embed(config.queryPrefix + cut(text), 'question'),
    embedPassage: (text) => thread.embed(config.passagePrefix + cut(text), 'passage'),
    close: () => thread.close(),
  };
}

/** From contents alone, so that moving a model from a hub to a folder keeps its vectors. */
function toEmbedderId({ hashes, weights }: ModelFiles, config: ModelConfig): string {
  const contents = [hashes[weights], hashes['tokenizer.json'], hashes['tokenizer_config.json']];
  const parts = JSON.stringify([VECTOR_VERSION, contents, config]);
  return createHash('sha256').update(parts).digest('hex').slice(0, 16);
}
