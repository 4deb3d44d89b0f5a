import type { ModelFinished } from '@academy/contracts';
import { Log, SECOND, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type OpenAI from 'openai';
import { Completion, type Chunk } from './completion';
import { adaptDialect, buildRequest, DEFAULT_DIALECT, type Dialect } from './dialect';
import { failureReason } from './failure-reason';
import { createSdkClient, type ProviderError } from './openai-sdk';
import { extractLearnerText, type Prompt } from './prompt';

interface Listener {
  onText: (text: string) => void;
  stopped: AbortSignal;
  requestId: string;
  /** What a failure's reason must not repeat. By default, the question and the earlier turns. */
  learnerText?: string;
}

export interface ModelResult extends Pick<ModelFinished, 'outcome' | 'tokens'> {
  text: string;
  /** Why it failed, for the operator. */
  reason?: string;
}

interface Attempt {
  completion: Completion;
  /** What went wrong with the request or its stream. */
  problem?: string;
}

const BUSY_PAUSE_MS = SECOND / 2;
/** In time-outs: how long a model may reason in silence, and how long a request may last. */
const TIMEOUTS_TO_REASON = 4;
const TIMEOUTS_IN_ALL = 10;

/** A chat model at any OpenAI-compatible endpoint. */
@Injectable()
export class ModelClient {
  readonly isConfigured = this.settings.LLM_BASE_URL !== undefined;
  private client?: Promise<OpenAI>;
  /** The last one that the endpoint accepted. */
  private dialect = DEFAULT_DIALECT;

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  /** Never throws: a failure is an outcome. */
  async complete(prompt: Prompt, listener: Listener): Promise<ModelResult> {
    const hadRoom = this.dialect.reasoningTokens > 0;
    const first = await this.attempt(prompt, listener);
    const { text, finishReason, hasReasoned, isOverlong, tokens } = first.completion;
    const isSpent = finishReason === 'length' && !isOverlong && (hasReasoned || !text);

    // Only a model that is seen to reason gets room for it, as a high limit counts against some quotas.
    const { LLM_REASONING_TOKENS: reasoningTokens } = this.settings;
    if (hadRoom || reasoningTokens === 0 || !(hasReasoned || isSpent)) {
      return this.toResult(first, listener);
    }
    this.dialect = { ...this.dialect, reasoningTokens };
    if (!isSpent) return this.toResult(first, listener);

    // If the learner has seen a beginning, the whole new answer replaces it at the end.
    const onText = text ? () => undefined : listener.onText;
    const second = this.toResult(await this.attempt(prompt, { ...listener, onText }), listener);
    return { ...second, tokens: addTokens(tokens, second.tokens) };
  }

  private toResult(
    { completion, problem }: Attempt,
    { stopped, requestId }: Listener,
  ): ModelResult {
    const { text, finishReason, tokens } = completion;
    if (text && finishReason === 'stop') return { outcome: 'answered', text, tokens };
    if (text && finishReason === 'length') return { outcome: 'answered', text: `${text}…`, tokens };
    if (stopped.aborted) return { outcome: 'stopped', text, tokens };

    const reason = problem ?? describeBadFinish(finishReason);
    this.log.warn('The model gave no whole answer', { requestId, reason });
    return { outcome: 'failed', text, tokens, reason };
  }

  private async attempt(prompt: Prompt, listener: Listener): Promise<Attempt> {
    const { onText, stopped, learnerText = extractLearnerText(prompt) } = listener;
    const { LLM_TIMEOUT_SECONDS, LLM_MAX_TOKENS } = this.settings;
    this.client ??= createSdkClient(this.settings);
    const client = await this.client;
    const late = new AbortController();
    const giveUpAfter = (timeouts: number) =>
      setTimeout(
        () => {
          late.abort();
        },
        timeouts * LLM_TIMEOUT_SECONDS * SECOND,
      );
    const timeoutsToBegin = this.dialect.reasoningTokens > 0 ? TIMEOUTS_TO_REASON : 1;
    const deadline = giveUpAfter(TIMEOUTS_IN_ALL);
    let silence = giveUpAfter(timeoutsToBegin);

    const completion = new Completion(LLM_MAX_TOKENS);
    let problem: string | undefined;
    try {
      const signal = AbortSignal.any([stopped, late.signal]);
      for await (const chunk of await this.open(client, prompt, this.dialect, signal)) {
        const text = completion.add(chunk);
        if (text) {
          onText(text);
          clearTimeout(silence);
          silence = giveUpAfter(1);
        } else {
          silence.refresh();
        }
        if (completion.isOverlong) break;
      }
    } catch (error) {
      // The parser's message would quote the chunk.
      problem =
        error instanceof SyntaxError
          ? 'The stream held something that is not JSON.'
          : failureReason(error as ProviderError, this.settings, learnerText);
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
    }
    if (late.signal.aborted) problem = 'The model took too long. See LLM_TIMEOUT_SECONDS.';
    return { completion, problem };
  }

  private async open(
    client: OpenAI,
    prompt: Prompt,
    dialect: Dialect,
    signal: AbortSignal,
    hasWaited = false,
  ): Promise<AsyncIterable<Chunk>> {
    try {
      const request = buildRequest(dialect, prompt, this.settings);
      const chunks = await client.chat.completions.create(request, { signal });
      this.dialect = dialect;
      return chunks;
    } catch (error) {
      const next = adaptDialect(dialect, error as ProviderError);
      if (next) return this.open(client, prompt, next, signal, hasWaited);

      if (hasWaited || !isBusy(error as ProviderError)) throw error;
      await sleep(BUSY_PAUSE_MS, undefined, { signal });
      return this.open(client, prompt, dialect, signal, true);
    }
  }
}

/** Anthropic's status for it is 529. */
const isBusy = ({ status, code }: ProviderError) =>
  status === 503 || status === 529 || (status === 429 && code !== 'insufficient_quota');

function describeBadFinish(finishReason?: string): string {
  if (!finishReason) return 'The answer ended early, or was no stream of chat completions.';
  if (finishReason === 'stop') return 'The answer was empty.';
  if (finishReason === 'length') {
    return 'The model used all its tokens before it wrote an answer. See LLM_REASONING_TOKENS.';
  }
  return `The provider ended the answer with the reason ${/^\w{1,40}/.exec(finishReason)?.[0] ?? 'unknown'}.`;
}

export function addTokens(
  one: ModelResult['tokens'],
  other: ModelResult['tokens'],
): ModelResult['tokens'] {
  if (!one || !other) return one ?? other;
  return { prompt: one.prompt + other.prompt, completion: one.completion + other.completion };
}
