import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { PROMPT_TOKENS, type ChatRequest, type ModelProvider } from './model-providers';

interface Request {
  path?: string;
  headers: IncomingHttpHeaders;
  body: ChatRequest;
  /** The connection has ended, from either side. */
  isClosed: boolean;
}

/** What an OpenAI-compatible endpoint can say. */
export class ModelReply {
  constructor(readonly response: ServerResponse) {}

  chunk(data: object | string): this {
    if (!this.response.headersSent)
      this.response.writeHead(200, { 'content-type': 'text/event-stream' });
    this.response.write(`data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`);
    return this;
  }

  say(...texts: string[]): this {
    for (const content of texts)
      this.chunk({ choices: [{ delta: { content }, finish_reason: null }] });
    return this;
  }

  finish(reason = 'stop'): void {
    this.chunk({ choices: [{ delta: {}, finish_reason: reason }] });
    this.chunk({ choices: [], usage: { prompt_tokens: PROMPT_TOKENS, completion_tokens: 12 } });
    this.chunk('[DONE]').response.end();
  }

  refuse(status: number, error: object): void {
    this.send(status, { error });
  }

  send(status: number, body: object): void {
    this.response.writeHead(status, { 'content-type': 'application/json' });
    this.response.end(JSON.stringify(body));
  }
}

type Script = (reply: ModelReply, request: Request) => unknown;

export const MODEL_ANSWER = 'Count who stays, then ask why.';
const TOKENS_A_WORD = 2;

/** A chat endpoint on loopback, which keeps every request. */
export class FakeModel {
  url = '';
  readonly requests: Request[] = [];
  /** One for each of the next requests. After them, it gives `MODEL_ANSWER`. */
  readonly scripts: Script[] = [];
  /** One of `MODEL_PROVIDERS`. Its refusals come before any script. */
  provider: ModelProvider = {};

  /** What it lists as its models, and the key that it asks for before it does. */
  listing = { models: ['small'], key: 'a-model-key' };

  private readonly server = createServer((incoming, response) => {
    if (incoming.method === 'GET') {
      this.list(incoming, new ModelReply(response));
      return;
    }
    void json(incoming).then((body) => {
      const { url: path, headers } = incoming;
      const request = { path, headers, body: body as Request['body'], isClosed: false };
      this.requests.push(request);
      response.once('close', () => (request.isClosed = true));

      const reply = new ModelReply(response);
      const refusal = this.provider.findRefusal?.(request.body);
      if (refusal) {
        reply.send(...refusal);
        return;
      }
      const script = this.scripts.shift();
      if (script) script(reply, request);
      else this.answer(reply, request.body);
    });
  });

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
  }

  async stop(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  /** It reasons first, and writes as much as the rest of the token limit allows. */
  private answer(reply: ModelReply, request: ChatRequest): void {
    const { reasoning, contentOf, usageOf, countsUnasked, knowsOnlyMaxTokens, finishReason } =
      this.provider;
    const newerLimit = knowsOnlyMaxTokens ? undefined : request.max_completion_tokens;
    const limit = newerLimit ?? request.max_tokens ?? Infinity;
    const reasoned = Math.min(limit, reasoning?.tokens ?? 0);
    const all = MODEL_ANSWER.split(/(?= )/);
    const words = all.slice(0, (limit - reasoned) / TOKENS_A_WORD);

    const written = words.map((word) => ({ content: contentOf?.(word) ?? word }));
    for (const delta of [{ role: 'assistant' }, ...(reasoning?.deltas ?? []), ...written]) {
      reply.chunk({ choices: [{ delta, finish_reason: null }] });
    }
    const reason = words.length < all.length ? 'length' : (finishReason ?? 'stop');
    reply.chunk({ choices: [{ delta: {}, finish_reason: reason }] });

    if (countsUnasked || request.stream_options?.include_usage) {
      const answered = words.length * TOKENS_A_WORD;
      const counts = usageOf?.(answered, reasoned) ?? { completion_tokens: answered + reasoned };
      reply.chunk({ choices: [], usage: { prompt_tokens: PROMPT_TOKENS, ...counts } });
    }
    reply.chunk('[DONE]').response.end();
  }

  private list({ url, headers }: IncomingMessage, reply: ModelReply): void {
    const { models, key } = this.listing;
    if (url !== '/v1/models') reply.refuse(404, { message: 'Not found' });
    else if (headers.authorization !== `Bearer ${key}`) {
      reply.refuse(401, { message: `Wrong key: ${headers.authorization}` });
    } else reply.response.end(JSON.stringify({ data: models.map((id) => ({ id })) }));
  }
}
