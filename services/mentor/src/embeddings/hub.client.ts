import { MINUTE, SECOND } from '@academy/platform';
import * as http from 'node:http';
import * as https from 'node:https';
import { TOKENIZER_FILE } from './model-files';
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

const MAX_REDIRECTS = 10;
const NETWORK_ADVICE =
  'Let this server reach the hub, set HF_ENDPOINT to a mirror, or set EMBEDDING_MODEL to a folder that holds the model.';

/**
 * Reads the files of one model from a server that has Hugging Face's addresses. It does not use
 * `fetch`, which goes on connecting after an abort, and so would hold up a stop for ten seconds.
 */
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
    save: (chunk: Buffer) => Promise<void>,
  ): Promise<boolean> {
    this.signal?.throwIfAborted();
    const request = new AbortController();
    const abort = () => {
      request.abort();
    };
    this.signal?.addEventListener('abort', abort);
    const silence = setTimeout(abort, silenceMs);
    const deadline = setTimeout(abort, totalMs);

    try {
      const response = await this.open('GET', file, request.signal);
      if (!response) return false;

      const chunks = response[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
      const brokeOff = `The download of ${file} from ${this.host} broke off`;
      for (let bytes = 0; ;) {
        silence.refresh();
        const { done, value } = await chunks.next().catch(this.failure(brokeOff, request.signal));
        if (done) {
          // An answer that states no length seems complete when it is aborted.
          if (request.signal.aborted) this.failure(brokeOff, request.signal)(undefined);
          return true;
        }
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

  /** Throws unless the hub has the model. It downloads nothing. */
  async probe(timeoutMs: number): Promise<void> {
    const response = await this.open('HEAD', TOKENIZER_FILE, AbortSignal.timeout(timeoutMs));
    if (!response) throw this.missingFile(TOKENIZER_FILE);
    response.destroy();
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
      'Set EMBEDDING_MODEL to a public model in ONNX format. A folder must start with / or ./ instead.',
    );
  }

  private async open(method: string, file: string, signal: AbortSignal) {
    const { endpoint, name, revision } = this.source;
    const url = new URL(endpoint);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${name}/resolve/${revision}/${file}`;
    const response = await follow(url, { method, signal, agent: false }).catch(
      this.failure(`${this.host} could not be reached`, signal),
    );
    if (response.statusCode === 200) return response;

    response.destroy();
    if (response.statusCode === 404) return undefined;
    throw new ModelError(
      `${this.host} answered ${response.statusCode} when asked for ${name}.`,
      // Hugging Face answers 401 for a name that it does not know.
      response.statusCode === 401 || response.statusCode === 403
        ? 'Check that EMBEDDING_MODEL names a public model, and that this server may use the hub. A folder must start with / or ./ instead.'
        : NETWORK_ADVICE,
    );
  }

  private failure(what: string, request: AbortSignal) {
    return (error: unknown): never => {
      this.signal?.throwIfAborted();
      const why = request.aborted ? 'it took too long' : describeError(error);
      throw new ModelError(`${what} (${why}).`, NETWORK_ADVICE);
    };
  }
}

/** A hub keeps large files on other hosts. The address's password goes only to its own. */
async function follow(first: URL, options: http.RequestOptions): Promise<http.IncomingMessage> {
  let url = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await send(url, options);
    const { statusCode = 0, headers } = response;
    if (statusCode < 300 || statusCode >= 400 || !headers.location) return response;

    response.destroy();
    url = new URL(headers.location, url);
    if (first.protocol === 'https:' && url.protocol !== 'https:') {
      throw new Error('it redirects to an address that is not secure');
    }
    if (url.origin === first.origin) {
      url.username = first.username;
      url.password = first.password;
    }
  }
  throw new Error('it redirects too often');
}

const send = (url: URL, options: http.RequestOptions) =>
  new Promise<http.IncomingMessage>((resolve, reject) => {
    const { request } = url.protocol === 'https:' ? https : http;
    request(url, options, resolve).on('error', reject).end();
  });
