import type { Settings } from '@academy/platform';
import type OpenAI from 'openai';
import type { ProviderError } from './openai-sdk';
import type { Prompt } from './prompt';

/**
 * How one endpoint wants to be asked. No request suits them all, and an address does not say what is
 * behind it, so this is learnt from refusals. Nothing optional is sent: some refuse even `temperature`.
 */
export interface Dialect {
  /** Ollama ignores the newer name and Mistral refuses it. OpenAI's reasoning models refuse the older. */
  limitName: 'max_tokens' | 'max_completion_tokens';
  /** Mistral refuses `stream_options`, and gives its counts unasked. */
  takesStreamOptions: boolean;
  /** Gemma has no system role. */
  takesSystemRole: boolean;
  /** What is added to the limit, since a model's reasoning counts against it. */
  reasoningTokens: number;
}

export const DEFAULT_DIALECT: Dialect = {
  limitName: 'max_tokens',
  takesStreamOptions: true,
  takesSystemRole: true,
  reasoningTokens: 0,
};

const NO_SYSTEM_ROLE =
  /system.{0,3}(role|message)|support 'system'|developer instruction|roles must alternate/i;
/** The limit does not fit the model's context (400, 422), the credit (402) or the plan (413). */
const TOO_MANY_TOKENS = [400, 402, 413, 422];
const LEAST_REASONING_TOKENS = 500;

export function buildRequest(
  dialect: Dialect,
  prompt: Prompt,
  { LLM_MODEL = '', LLM_MAX_TOKENS }: Settings,
): OpenAI.ChatCompletionCreateParamsStreaming {
  return {
    model: LLM_MODEL,
    messages: dialect.takesSystemRole ? prompt : withoutSystemRole(prompt),
    [dialect.limitName]: LLM_MAX_TOKENS + dialect.reasoningTokens,
    stream: true,
    ...(dialect.takesStreamOptions && { stream_options: { include_usage: true } }),
  };
}

function withoutSystemRole(prompt: Prompt): Prompt {
  const [rules, first, ...rest] = prompt;
  if (rules?.role !== 'system' || !first) return prompt;
  return [{ role: 'user', content: `${rules.content}\n\n${first.content}` }, ...rest];
}

/** What to try after this refusal, if anything. No change is ever undone, so the tries end. */
export function adaptDialect(
  dialect: Dialect,
  { status = 0, message = '' }: ProviderError,
): Dialect | undefined {
  const { limitName, takesStreamOptions, takesSystemRole, reasoningTokens } = dialect;
  const isInvalid = status === 400 || status === 422;

  if (isInvalid && takesStreamOptions && message.includes('stream_options')) {
    return { ...dialect, takesStreamOptions: false };
  }
  // vLLM names both when it means that the number is too high.
  const wantsNewName = message.includes('max_completion_tokens') && !/too large/i.test(message);
  if (isInvalid && limitName === 'max_tokens' && wantsNewName) {
    return { ...dialect, limitName: 'max_completion_tokens' };
  }
  // llama.cpp answers 500 when a model's chat template objects.
  if ((isInvalid || status === 500) && takesSystemRole && NO_SYSTEM_ROLE.test(message)) {
    return { ...dialect, takesSystemRole: false };
  }
  if (reasoningTokens > 0 && TOO_MANY_TOKENS.includes(status) && /token/i.test(message)) {
    const half = Math.floor(reasoningTokens / 2);
    return { ...dialect, reasoningTokens: half < LEAST_REASONING_TOKENS ? 0 : half };
  }
  return undefined;
}
