import type { ModelFinished } from '@academy/contracts';
import { afterThoughts, ThoughtFilter } from './thought-filter';

/** A chunk as endpoints really send it. Any part of it may be missing. */
export interface Chunk {
  choices?: { delta?: Delta | null; finish_reason?: string | null }[];
  usage?: Usage | null;
}

interface Delta {
  /** Mistral's reasoning models send a list of parts. */
  content?: string | { type?: string; text?: string }[] | null;
  /** DeepSeek and llama.cpp use the first name. Ollama, OpenRouter and Groq use the second. */
  reasoning_content?: string | null;
  reasoning?: string | null;
}

interface Usage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  completion_tokens_details?: { reasoning_tokens?: number } | null;
}

/** Other endpoints' words for OpenAI's two good endings. */
const FINISH_REASONS: Partial<Record<string, string>> = {
  eos: 'stop',
  eos_token: 'stop',
  end_turn: 'stop',
  stop_sequence: 'stop',
  model_length: 'length',
  max_tokens: 'length',
};

/** It bounds an endpoint that ignores the token limit. */
const CHARACTERS_A_TOKEN = 10;

/** What one request has brought so far. */
export class Completion {
  finishReason?: string;
  tokens: ModelFinished['tokens'] = null;
  hasReasoned = false;
  /** It was cut off here, and not by the endpoint. */
  isOverlong = false;
  private written = '';
  private readonly thoughts = new ThoughtFilter();

  constructor(private readonly maxTokens: number) {}

  /** PostgreSQL takes neither a NUL nor half of a surrogate pair. */
  get text(): string {
    return afterThoughts(this.written).replaceAll('\0', '').trim().toWellFormed();
  }

  /** Returns the text that it adds to the answer. */
  add({ choices, usage }: Chunk): string {
    const { delta, finish_reason } = choices?.[0] ?? {};
    if (usage) this.recordUsage(usage);
    if (finish_reason) {
      const reason = finish_reason.toLowerCase();
      this.finishReason ??= FINISH_REASONS[reason] ?? reason;
    }

    const text = this.thoughts.pass(this.readDelta(delta ?? {}));
    this.hasReasoned ||= this.thoughts.hasThought;
    this.written += text;
    this.isOverlong = this.written.length > this.maxTokens * CHARACTERS_A_TOKEN;
    if (this.isOverlong) this.finishReason = 'length';
    return text;
  }

  private readDelta({ content, reasoning, reasoning_content }: Delta): string {
    if (reasoning || reasoning_content) this.hasReasoned = true;
    if (!Array.isArray(content)) return typeof content === 'string' ? content : '';

    if (content.some(({ type }) => type === 'thinking')) this.hasReasoned = true;
    return content.map(({ type, text }) => (type === 'text' ? text : '')).join('');
  }

  /** OpenAI and Gemini hide the reasoning. Gemini counts it in the total alone. */
  private recordUsage(usage: Usage): void {
    const prompt = toTokenCount(usage.prompt_tokens);
    const stated = toTokenCount(usage.completion_tokens);
    const completion = Math.max(stated, toTokenCount(usage.total_tokens) - prompt);
    this.tokens = { prompt, completion };
    if (completion > stated || usage.completion_tokens_details?.reasoning_tokens) {
      this.hasReasoned = true;
    }
  }
}

const toTokenCount = (count = 0) =>
  Number.isInteger(count) && count > 0 && count < 1e9 ? count : 0;
