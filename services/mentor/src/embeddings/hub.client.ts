import { MINUTE, SECOND } from '@academy/platform';
import type { HubSource } from './model-source';
import { describeError, ModelError } from './model.errors';

export interface DownloadLimits {
  /** How long the hub may send nothing. */
  silenceMs: number;
  /** How long one file may take. */
  totalMs: number;
  maxBytes: number;
}

export const USUAL_LIMITS = { silenceMs: 30 * SECOND, totalMs: 120 * MINUTE };

const NETWORK_ADVICE =
  'Let this server reach the hub, set HF_ENDPOINT to a mirror, or set EMBEDDING_MODEL to a folder that holds the model.';

/** Reads the files of one model from a server that has Hugging Face's addresses. */
export class HubClient {
  /** Without the password that `HF_ENDPOINT` may hold. */
  readonly host: string;

  constructor(
    private readonly source: HubSource,
    private readonly signal?: AbortSignal,
  ) {
    this.host = new URL(source.endpoint).host;
  }

  /** Passes the file to `save` as it arrives. Returns false if the model has no such file. */
  async download(
    file: string,
    { silenceMs, totalMs, maxBytes }: DownloadLimits,
    save: (chunk: Uint8Array) => Promise<void>,
  ): Promise<boolean> {
    this.signal?.throwIfAborted();
    const request = new AbortController();
    const abort = () => {
      request.abort();
    };
    this.signal?.addEventListener('abort', abort);
    const silence = setTimeout(abort, silenceMs);
    const deadline = setTimeout(abort, totalMs);
    const failedTo = (what: string) => (error: unknown) => {
      this.signal?.throwIfAborted();
      const why = request.signal.aborted ? 'it took too long' : describeError(error);
      throw new ModelError(`${what} (${why}).`, NETWORK_ADVICE);
    };

    try {
      const response = await this.fetch(file, request.signal).catch(
        failedTo(`${this.host} could not be reached`),
      );
      if (response.status === 404) return false;
      if (response.status !== 200 || !response.body) throw this.refusal(response.status);

      const reader = (response.body as ReadableStream<Uint8Array>).getReader();
      const brokeOff = failedTo(`The download of ${file} from ${this.host} broke off`);
      for (let bytes = 0; ;) {
        silence.refresh();
        const { done, value } = await reader.read().catch(brokeOff);
        if (done) return true;
        bytes += value.length;
        if (bytes > maxBytes) throw this.wrongFile(file, 'is too large');
        await save(value);
      }
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
      this.signal?.removeEventListener('abort', abort);
      abort();
    }
  }

  wrongFile(file: string, problem: string): ModelError {
    return new ModelError(
      `The ${file} that ${this.host} sent ${problem}, so it was not kept.`,
      'Check HF_ENDPOINT, and any proxy on the way to it.',
    );
  }

  missingFile(file: string): ModelError {
    return new ModelError(
      `${this.host} has no ${file} for ${this.source.name}.`,
      'Set EMBEDDING_MODEL to a public model in ONNX format. For a folder, begin it with / or ./ instead.',
    );
  }

  private refusal(status: number): ModelError {
    return new ModelError(
      `${this.host} answered ${status} when asked for ${this.source.name}.`,
      // Hugging Face answers 401 for a name that it does not know.
      status === 401 || status === 403
        ? 'Check that EMBEDDING_MODEL names a public model, and that this server may use the hub. For a folder, begin it with / or ./ instead.'
        : NETWORK_ADVICE,
    );
  }

  private async fetch(file: string, signal: AbortSignal): Promise<Response> {
    const { endpoint, name, revision } = this.source;
    const { origin, pathname, username, password } = new URL(endpoint);
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
    const url = `${origin}${pathname.replace(/\/$/, '')}/${name}/resolve/${revision}/${file}`;
    return fetch(url, { signal, headers: username ? { authorization: `Basic ${login}` } : {} });
  }
}
