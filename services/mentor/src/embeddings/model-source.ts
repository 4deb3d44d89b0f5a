import { DEFAULT_EMBEDDING_MODEL, parseHubModel, type Settings } from '@academy/platform';
import { join, resolve } from 'node:path';
import type { ModelConfig } from './model-config';
import type { Hashes } from './model-files';

export interface FolderSource {
  kind: 'folder';
  folder: string;
  /** What the ONNX file's hash must be. */
  sha256?: string;
}

export interface HubSource extends Omit<FolderSource, 'kind'> {
  kind: 'hub';
  endpoint: string;
  name: string;
  revision: string;
  /** Every file with its hash, for a model that is known in advance. */
  pinned?: Hashes;
}

export type ModelSource = FolderSource | HubSource;

const DEFAULT_REVISION = '751bff37182d3f1213fa05d7196b954e230abad9';
const DEFAULT_HASHES: Hashes = {
  'config.json': '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7',
  'tokenizer.json': 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  'tokenizer_config.json': '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
  'onnx/model_quantized.onnx': 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
};

/** Where the settings say that the model is, or nothing if it is off. */
export function toModelSource(settings: Settings): ModelSource | undefined {
  const { EMBEDDING_MODEL: model, EMBEDDING_MODEL_SHA256: sha256 } = settings;
  if (model === 'off') return undefined;

  const named = parseHubModel(model);
  if (!named) return { kind: 'folder', folder: resolve(model), sha256 };

  const { name } = named;
  const isDefault = name === DEFAULT_EMBEDDING_MODEL;
  const revision = named.revision ?? (isDefault ? DEFAULT_REVISION : 'main');
  return {
    kind: 'hub',
    endpoint: settings.HF_ENDPOINT,
    name,
    revision,
    folder: resolve(join(settings.DATA_DIR, 'models', name, revision)),
    sha256,
    pinned: isDefault && revision === DEFAULT_REVISION ? DEFAULT_HASHES : undefined,
  };
}

export const toOverrides = (settings: Settings): Partial<ModelConfig> => ({
  pooling: settings.EMBEDDING_POOLING,
  maxTokens: settings.EMBEDDING_MAX_TOKENS,
  queryPrefix: withSpace(settings.EMBEDDING_QUERY_PREFIX),
  passagePrefix: withSpace(settings.EMBEDDING_PASSAGE_PREFIX),
});

/** `.env` drops the space at the end of `query: `. */
const withSpace = (prefix?: string) => prefix && `${prefix.trimEnd()} `;
