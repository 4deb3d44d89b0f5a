import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { FolderSource, HubSource } from './model-source';
import { ModelError, unusableModel } from './model.errors';

/** Each file's SHA-256, by its path in the model's repository. */
export type Hashes = Record<string, string>;

export interface ModelFiles {
  folder: string;
  /** The path of the ONNX file. */
  weights: string;
  hashes: Hashes;
}

/** The first of these is used. The 8-bit files need a quarter of the memory. */
export const WEIGHTS_FILES = [
  'onnx/model_quantized.onnx',
  'onnx/model_quint8_avx2.onnx',
  'onnx/model.onnx',
  'model_quantized.onnx',
  'model.onnx',
];
export const TOKENIZER_FILE = 'tokenizer.json';
export const OPTIONAL_FILES = [
  'config.json',
  'tokenizer_config.json',
  'sentence_bert_config.json',
  'config_sentence_transformers.json',
  '1_Pooling/config.json',
];

const MAX_POINTER_BYTES = 1024;

/** Finds the model in a folder that is laid out like a hub's repository, and checks it. */
export async function readModelFolder(
  { folder, sha256 }: FolderSource,
  signal?: AbortSignal,
): Promise<ModelFiles> {
  const hashes: Hashes = {};
  for (const file of [TOKENIZER_FILE, ...OPTIONAL_FILES, ...WEIGHTS_FILES]) {
    const hash = await hashFile(join(folder, file), signal);
    if (!hash) continue;
    hashes[file] = hash;
    if (WEIGHTS_FILES.includes(file)) break;
  }

  const files = toModelFiles(folder, hashes);
  if (!files) {
    throw new ModelError(
      `There is no model in ${folder}.`,
      `Put ${TOKENIZER_FILE} and onnx/model.onnx there, or correct EMBEDDING_MODEL.`,
    );
  }
  if (await isGitPointer(join(folder, files.weights))) {
    throw new ModelError(
      `${files.weights} in ${folder} is only a Git LFS pointer.`,
      'Run git lfs pull in that folder.',
    );
  }
  checkPin(files.weights, hashes[files.weights], sha256);
  return files;
}

/** Nothing, unless the files are enough for a model. */
export function toModelFiles(folder: string, hashes: Hashes): ModelFiles | undefined {
  const weights = WEIGHTS_FILES.find((file) => hashes[file]);
  return weights && hashes[TOKENIZER_FILE] ? { folder, weights, hashes } : undefined;
}

export function checkPin(file: string, hash: string | undefined, pin: string | undefined): void {
  if (!pin || hash === pin) return;
  throw new ModelError(
    `The SHA-256 of ${file} is ${hash}, and not the one in EMBEDDING_MODEL_SHA256.`,
    'Check where the model comes from, and correct the file or the setting.',
  );
}

/** A hash that is left over from another model is noticed before any download. */
export function checkKnownPin({ pinned = {}, sha256 }: HubSource): void {
  const weights = WEIGHTS_FILES.find((file) => pinned[file]);
  if (weights) checkPin(weights, pinned[weights], sha256);
}

/** Nothing, if there is no such file. */
export async function hashFile(path: string, signal?: AbortSignal): Promise<string | undefined> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path, { signal })) hash.update(chunk as Buffer);
    return hash.digest('hex');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** One of the model's small files. It is empty if the model does not have it. */
export async function readJson<T>(files: ModelFiles, file: string): Promise<Partial<T>> {
  if (!files.hashes[file]) return {};
  const text = await readFile(join(files.folder, file), 'utf8');
  try {
    return { ...(JSON.parse(text) as T) };
  } catch {
    throw unusableModel(`${file} is not JSON`);
  }
}

async function isGitPointer(path: string): Promise<boolean> {
  if ((await stat(path)).size > MAX_POINTER_BYTES) return false;
  return (await readFile(path, 'utf8')).startsWith('version https://git-lfs');
}
