import type { Settings } from '@academy/platform';
import type OpenAI from 'openai';

/** The library is large, so an academy with no model never loads it. */
export async function createSdkClient({
  LLM_BASE_URL = '',
  LLM_API_KEY,
}: Settings): Promise<OpenAI> {
  const { default: OpenAiSdk } = await import('openai');

  /** The library keeps a refusal's reason only if it is under `error`. */
  class Client extends OpenAiSdk {
    protected override makeStatusError(
      status: number,
      body: object | undefined,
      text: string | undefined,
      headers: Headers,
    ) {
      // Gemini puts its refusal in a list. Mistral and older versions of vLLM put it at the top.
      const refusal = (Array.isArray(body) ? body[0] : body) as { error?: unknown } | undefined;
      return super.makeStatusError(status, { error: refusal?.error ?? refusal }, text, headers);
    }
  }

  // Providers show the whole address of the call, and Azure's has a query.
  const { origin, pathname, searchParams } = new URL(LLM_BASE_URL);
  return new Client({
    baseURL: origin + pathname.replace(/\/chat\/completions\/?$/, ''),
    defaultQuery: Object.fromEntries(searchParams),
    // Left out, these would be read from OPENAI_* variables, and be sent to another firm's endpoint.
    apiKey: LLM_API_KEY ?? 'none',
    adminAPIKey: null,
    organization: null,
    project: null,
    logLevel: 'off',
    maxRetries: 0,
    ...(!LLM_API_KEY && { defaultHeaders: { authorization: null } }),
  });
}

/** What the library's errors say of an endpoint's refusal. */
export interface ProviderError {
  status?: number;
  code?: unknown;
  message?: string;
  /** What the endpoint sent. */
  error?: unknown;
  cause?: unknown;
}
