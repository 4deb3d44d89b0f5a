import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { HubClient, USUAL_LIMITS, type DownloadLimits } from './hub.client';
import { findCachedModel, prepareFolder, saveFile, saveManifest } from './model-cache';
import {
  checkKnownPin,
  checkPin,
  hashFile,
  OPTIONAL_FILES,
  TOKENIZER_FILE,
  WEIGHTS_FILES,
  type Hashes,
  type ModelFiles,
} from './model-files';
import type { HubSource } from './model-source';
import { describeError, ModelError } from './model.errors';

export interface DownloadOptions {
  signal?: AbortSignal;
  onDownload?: () => void;
  limits?: Partial<DownloadLimits>;
}

/** No ONNX file can be larger. */
const MAX_WEIGHTS_BYTES = 2 * 1024 ** 3;
/** Enough for a multilingual tokenizer, and for any file of the default model. */
const MAX_OTHER_BYTES = 50 * 1024 ** 2;

/** Returns the model's checked files. It asks the hub only if one is missing or damaged. */
export async function downloadModel(
  source: HubSource,
  options: DownloadOptions = {},
): Promise<ModelFiles> {
  checkKnownPin(source);
  const cached = await findCachedModel(source, options.signal);
  if (cached) return cached;

  const { folder } = source;
  options.onDownload?.();
  try {
    await prepareFolder(folder);
    return await new Download(source, options).run();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new ModelError(
      `The model cannot be saved in ${folder} (${describeError(error)}).`,
      'Give DATA_DIR free space that the academy may write to, or set EMBEDDING_MODEL to a folder that holds the model.',
    );
  }
}

class Download {
  private readonly hub: HubClient;
  private readonly hashes: Hashes = {};

  constructor(
    private readonly source: HubSource,
    private readonly options: DownloadOptions,
  ) {
    this.hub = new HubClient(source, options.signal);
  }

  async run(): Promise<ModelFiles> {
    const { folder, pinned } = this.source;
    const isWanted = (file: string) => !pinned || file in pinned;

    await this.fetchFirstOf([TOKENIZER_FILE], TOKENIZER_FILE);
    for (const file of OPTIONAL_FILES.filter(isWanted)) {
      if (!(await this.fetch(file)) && pinned) throw this.hub.missingFile(file);
    }
    const weights = await this.fetchFirstOf(WEIGHTS_FILES.filter(isWanted), 'ONNX file');
    if (!pinned) await saveManifest(folder, this.hashes);
    return { folder, weights, hashes: this.hashes };
  }

  private async fetchFirstOf(files: string[], what: string): Promise<string> {
    for (const file of files) if (await this.fetch(file)) return file;
    throw this.hub.missingFile(what);
  }

  /** Returns false if the model has no such file. */
  private async fetch(file: string): Promise<boolean> {
    const { folder, pinned, sha256 } = this.source;
    const pin = pinned?.[file];
    if (pin && (await hashFile(join(folder, file), this.options.signal)) === pin) {
      this.hashes[file] = pin;
      return true;
    }

    const isWeights = WEIGHTS_FILES.includes(file);
    const maxBytes = isWeights && !pinned ? MAX_WEIGHTS_BYTES : MAX_OTHER_BYTES;
    const limits = { ...USUAL_LIMITS, maxBytes, ...this.options.limits };
    return saveFile(folder, file, async (append) => {
      const hash = createHash('sha256');
      const chunks: Uint8Array[] = [];
      const isFound = await this.hub.download(file, limits, (chunk) => {
        hash.update(chunk);
        if (!isWeights && !pin) chunks.push(chunk);
        return append(chunk);
      });
      if (!isFound) return false;

      const digest = hash.digest('hex');
      if (pin && digest !== pin) throw this.hub.wrongFile(file, 'does not have the pinned hash');
      if (isWeights) checkPin(file, digest, sha256);
      // A proxy's sign-in page would otherwise be kept for good.
      else if (!pin && !isJson(Buffer.concat(chunks)))
        throw this.hub.wrongFile(file, 'is not JSON');
      this.hashes[file] = digest;
      return true;
    });
  }
}

function isJson(bytes: Buffer): boolean {
  try {
    JSON.parse(bytes.toString());
    return true;
  } catch {
    return false;
  }
}
