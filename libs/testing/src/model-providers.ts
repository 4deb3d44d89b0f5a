/** How real chat endpoints differ, by their documentation and by their users' reports. */
export interface ModelProvider {
  /** The status and body with which it refuses this request, if it does. */
  findRefusal?: (request: ChatRequest) => [number, object] | false;
  /** What a reasoning model spends of the token limit before it writes, and how that is streamed. */
  reasoning?: { tokens: number; deltas: object[] };
  /** How it wraps a piece of the answer. */
  contentOf?: (text: string) => unknown;
  usageOf?: (answer: number, reasoning: number) => object;
  /** It gives the counts without `stream_options`. */
  countsUnasked?: boolean;
  /** It does not read `max_completion_tokens`. */
  knowsOnlyMaxTokens?: boolean;
  finishReason?: string;
}

export interface ChatRequest extends Record<string, unknown> {
  messages: { role: string; content: string }[];
  max_tokens?: number;
  max_completion_tokens?: number;
  stream_options?: { include_usage?: boolean };
}

export const PROMPT_TOKENS = 700;
const THOUGHT = 'They ask about churn.';

const getTokenLimit = (request: ChatRequest) =>
  request.max_completion_tokens ?? request.max_tokens ?? 0;
const thinking = (...deltas: object[]) => ({ tokens: 1500, deltas });
const refusal = (status: number, message: string, code?: string): [number, object] => [
  status,
  { error: { message, code } },
];

const mistral: ModelProvider = {
  countsUnasked: true,
  findRefusal(request) {
    const detail = ['stream_options', 'max_completion_tokens']
      .filter((name) => name in request)
      .map((name) => ({
        type: 'extra_forbidden',
        loc: ['body', name],
        msg: 'Extra inputs are not permitted',
        input: request[name],
      }));
    return detail.length > 0 && [422, { object: 'error', message: { detail }, code: null }];
  },
};

export const MODEL_PROVIDERS = {
  'a plain model': {},
  "OpenAI's or Azure's reasoning model": {
    reasoning: thinking(),
    findRefusal(request) {
      if ('temperature' in request) return refusal(400, "Unsupported value: 'temperature'.");
      const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
      return 'max_tokens' in request && refusal(400, message, 'unsupported_parameter');
    },
    usageOf: (answer, reasoning) => ({
      completion_tokens: answer + reasoning,
      completion_tokens_details: { reasoning_tokens: reasoning },
    }),
  },
  Mistral: mistral,
  "Mistral's reasoning model": {
    ...mistral,
    reasoning: thinking({
      content: [{ type: 'thinking', thinking: [{ type: 'text', text: THOUGHT }] }],
    }),
    contentOf: (text) => [{ type: 'text', text }],
  },
  // At a limit of 800 it gets as far as the first words.
  Gemini: {
    reasoning: { tokens: 796, deltas: [] },
    usageOf: (answer, reasoning) => ({
      completion_tokens: answer,
      total_tokens: PROMPT_TOKENS + answer + reasoning,
    }),
  },
  "Gemma at Gemini's endpoint": {
    findRefusal: ({ messages }) =>
      messages.some(({ role }) => role === 'system') && [
        400,
        [{ error: { code: 400, message: 'Developer instruction is not enabled for this model' } }],
      ],
  },
  DeepSeek: { reasoning: thinking({ content: null, reasoning_content: THOUGHT }) },
  Ollama: { knowsOnlyMaxTokens: true, reasoning: thinking({ content: '', reasoning: THOUGHT }) },
  'Groq on a small plan': {
    reasoning: thinking(
      ...['<th', 'ink>', THOUGHT, '</', 'think>\n', '\n'].map((content) => ({ content })),
    ),
    findRefusal: (request) =>
      getTokenLimit(request) > 6000 &&
      refusal(413, 'Request too large on tokens per minute (TPM).'),
  },
  'OpenRouter with little credit': {
    reasoning: thinking({ content: '', reasoning: THOUGHT }),
    findRefusal: (request) =>
      getTokenLimit(request) > 3000 &&
      refusal(402, 'This needs more credits, or fewer max_tokens.'),
  },
  'vLLM with a short context': {
    reasoning: thinking({ reasoning_content: THOUGHT }),
    findRefusal(request) {
      const refuse = (message: string): [number, object] => [400, { object: 'error', message }];
      if (request.messages.some(({ role }, at) => role !== (at % 2 ? 'assistant' : 'user'))) {
        return refuse('Conversation roles must alternate user/assistant/user/assistant/...');
      }
      const isTooLong = PROMPT_TOKENS + getTokenLimit(request) > 4096;
      return isTooLong && refuse("This model's maximum context length is 4096 tokens.");
    },
  },
  Together: { finishReason: 'eos' },
} satisfies Record<string, ModelProvider>;
