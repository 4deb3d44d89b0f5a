import { readSettings } from '@academy/platform';
import { eventually, FakeModel, MODEL_ANSWER, MODEL_PROVIDERS } from '@academy/testing';
import { ModelClient } from './model.client';

const PROMPT = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: 'Why do customers leave?' },
];
let endpoint, warnings;

beforeEach(async () => {
  endpoint = new FakeModel();
  warnings = [];
  await endpoint.start();
});
afterEach(() => endpoint.stop());

const modelWith = (settings = {}) =>
  new ModelClient(readSettings({ LLM_BASE_URL: endpoint.url, LLM_MODEL: 'small', ...settings }), {
    warn: (_, details) => warnings.push(details),
  });

const write = (model = modelWith(), listener = {}) =>
  model.complete(PROMPT, {
    onText() {},
    stopped: new AbortController().signal,
    requestId: 'r1',
    ...listener,
  });

it('passes text on as it comes, and reads usage from a chunk with no choices', async () => {
  const texts = [];
  const written = await write(modelWith({ LLM_API_KEY: 'key-1' }), {
    onText: (text) => texts.push(text),
  });

  expect(written).toEqual({
    outcome: 'answered',
    text: MODEL_ANSWER,
    tokens: { prompt: 700, completion: 12 },
  });
  expect(texts).toEqual(['Count', ' who', ' stays,', ' then', ' ask', ' why.']);
  expect(endpoint.requests).toMatchObject([
    { path: '/v1/chat/completions', headers: { authorization: 'Bearer key-1' } },
  ]);
  expect(endpoint.requests[0].body).toEqual({
    model: 'small',
    messages: PROMPT,
    max_tokens: 800,
    stream: true,
    stream_options: { include_usage: true },
  });
});

it("sends no key if it has none, whatever OpenAI's own variables say", async () => {
  Object.assign(process.env, { OPENAI_API_KEY: 'private-key', OPENAI_ORG_ID: 'private-org' });
  try {
    await write();
  } finally {
    delete process.env.OPENAI_API_KEY;
    delete process.env.OPENAI_ORG_ID;
  }
  expect(JSON.stringify(endpoint.requests[0].headers)).not.toMatch(/private|authorization/);
});

it.each(Object.keys(MODEL_PROVIDERS))(
  'gets a whole answer from %s with the default settings, and the next in one request',
  async (name) => {
    endpoint.provider = MODEL_PROVIDERS[name];
    const model = modelWith();
    expect(await write(model)).toMatchObject({ outcome: 'answered', text: MODEL_ANSWER });

    endpoint.requests.length = 0;
    let streamed = '';
    const { tokens } = await write(model, { onText: (text) => (streamed += text) });
    expect(streamed).toBe(MODEL_ANSWER);
    expect(tokens).toEqual({
      prompt: 700,
      completion: 12 + (endpoint.provider.reasoning?.tokens ?? 0),
    });
    expect(endpoint.requests).toHaveLength(1);
    expect(endpoint.requests[0].body.messages[0].content).toContain('Be brief.');
    expect(warnings).toEqual([]);
  },
);

it('takes the whole address of the call, with its query', async () => {
  await write(modelWith({ LLM_BASE_URL: `${endpoint.url}/chat/completions?api-version=preview` }));
  expect(endpoint.requests[0].path).toBe('/v1/chat/completions?api-version=preview');
});

describe('a reasoning model', () => {
  it('has both requests counted, and its cut-off beginning is not followed by a second one', async () => {
    endpoint.provider = MODEL_PROVIDERS.Gemini;
    const texts = [];
    const { tokens } = await write(modelWith(), { onText: (text) => texts.push(text) });
    expect(texts).toEqual(['Count', ' who']);
    expect(tokens).toEqual({ prompt: 1400, completion: 800 + 808 });
  });

  it.each([
    ['0', 1],
    ['600', 2],
  ])(
    'is given no more than LLM_REASONING_TOKENS=%s, and the reason names it',
    async (most, count) => {
      endpoint.provider = MODEL_PROVIDERS.DeepSeek;
      const { outcome, reason } = await write(modelWith({ LLM_REASONING_TOKENS: most }));
      expect([outcome, endpoint.requests.length]).toEqual(['failed', count]);
      expect(reason).toContain('LLM_REASONING_TOKENS');
    },
  );

  it('may be silent for longer before its first word', async () => {
    endpoint.scripts.push(
      (reply) => reply.finish('length'),
      (reply) => setTimeout(() => reply.say('Count').finish(), 1200),
    );
    expect((await write(modelWith({ LLM_TIMEOUT_SECONDS: '1' }))).text).toBe('Count');
  });

  it.each([
    [[...'\n<think>a < b</think>\n\nCount'], 'Count'],
    [['<thought>Hm</thought>Count'], 'Count'],
    [['Hm.', '</think>', 'Count'], 'Count'],
    [['It reasons in <think> and </think>.'], 'It reasons in <think> and </think>.'],
    [['<', 'b> and [1] stay'], '<b> and [1] stay'],
  ])('has its thoughts left out of the answer (%#)', async (pieces, text) => {
    endpoint.scripts.push((reply) => reply.say(...pieces).finish());
    expect((await write()).text).toBe(text);
  });
});

describe("a failure's reason", () => {
  const question = 'Is my partner Ottoline stealing from me? Жена 离婚';
  const escaped = question.replace(
    /[^ -~]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

  it.each([
    [
      401,
      { error: { message: 'Bad key sk-abc*****wxyz, or key-1.', code: 'invalid_api_key' } },
      '[invalid_api_key] Bad key *** or ***',
    ],
    [400, [{ error: { code: 400, message: 'API key not valid.' } }], 'API key not valid.'],
    [404, { error: 'model "small" not found' }, 'model "small" not found'],
    [
      422,
      { message: { detail: [{ loc: ['body', 'messages'], msg: 'Too long', input: question }] } },
      'body.messages: Too long',
    ],
    [400, { object: 'error', message: `Cannot read: ${question}` }, 'Cannot read: …'],
    [400, { error: { message: `Cannot read: x\\n${escaped}` } }, 'Cannot read: x …'],
    [400, { error: { message: 'Flagged for OTTOLINE' } }, 'Flagged for …'],
  ])(
    "is the provider's, without the key or the learner's words (%#)",
    async (status, body, said) => {
      endpoint.scripts.push((reply) => reply.send(status, body));
      const { reason } = await modelWith({ LLM_API_KEY: 'key-1' }).complete(
        [{ role: 'user', content: `Course material: a model not found.\n\nQuestion: ${question}` }],
        { onText() {}, stopped: new AbortController().signal, requestId: 'r1' },
      );
      expect(reason).toBe(`Status ${status}: ${said}`);
      expect(warnings).toEqual([{ requestId: 'r1', reason }]);
    },
  );
});

it('changes to max_completion_tokens for good, when it is told to', async () => {
  const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
  endpoint.scripts.push((reply) => reply.refuse(400, { message, code: 'unsupported_parameter' }));
  const model = modelWith();

  expect([(await write(model)).outcome, (await write(model)).outcome]).toEqual([
    'answered',
    'answered',
  ]);
  expect(
    endpoint.requests.map(({ body }) => [body.max_tokens, body.max_completion_tokens]),
  ).toEqual([
    [800, undefined],
    [undefined, 800],
    [undefined, 800],
  ]);
});

it.each([
  [503, 'server_busy'],
  [529, 'overloaded_error'],
  [429, 'rate_limit_exceeded'],
])('tries a busy endpoint once more, and no more (%d)', async (status, code) => {
  const busy = (reply) => reply.refuse(status, { message: 'Busy', code });
  endpoint.scripts.push(busy);
  expect((await write()).outcome).toBe('answered');

  endpoint.scripts.push(busy, busy);
  expect((await write()).outcome).toBe('failed');
  expect(endpoint.requests).toHaveLength(4);
});

it.each([
  ['a spent quota', (reply) => reply.refuse(429, { message: 'Spent', code: 'insufficient_quota' })],
  ['a wrong key', (reply) => reply.refuse(401, { message: 'Incorrect key: key-1' })],
  ['an error of its own', (reply) => reply.refuse(500, { message: 'Oops' })],
  ['a stream that ends early', (reply) => reply.say('Count').response.end()],
  ['a stream with no finish_reason', (reply) => reply.say('Count').chunk('[DONE]').response.end()],
  ['an error midway', (reply) => reply.say('Count').chunk({ error: { message: 'Oops' } })],
  ['a cut connection', (reply) => reply.say('Count').response.socket.end()],
  ['a chunk that is not JSON', (reply) => reply.say('Count').chunk('{"choices":')],
  ['a chunk that is null', (reply) => reply.say('Count').chunk('null')],
  ['a web page', ({ response }) => response.end('<html>Sign in to the Wi-Fi</html>')],
  ['an empty answer', (reply) => reply.say(' ').finish()],
  ['a filtered answer', (reply) => reply.say('Count').finish('content_filter')],
])('fails at once on %s, and logs neither the key nor the answer', async (_, script) => {
  endpoint.scripts.push(script);
  expect((await write(modelWith({ LLM_API_KEY: 'key-1' }))).outcome).toBe('failed');
  expect(endpoint.requests).toHaveLength(1);
  expect(warnings).toMatchObject([{ requestId: 'r1' }]);
  expect(JSON.stringify(warnings)).not.toMatch(/key-1|Count/);
});

it('fails when nothing is listening', async () => {
  const model = modelWith();
  await endpoint.stop();
  expect(await write(model)).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining('ECONNREFUSED'),
  });
  await endpoint.start();
});

it.each([
  ['never answers', () => undefined],
  ['falls silent', (reply) => reply.say('Count')],
  [
    'goes on for ever without a word',
    (reply) => {
      const timer = setInterval(() => reply.chunk({ choices: [{ delta: {} }] }), 10);
      reply.response.once('close', () => clearInterval(timer));
    },
  ],
])('gives up on a model that %s', async (_, script) => {
  endpoint.scripts.push(script);
  expect((await write(modelWith({ LLM_TIMEOUT_SECONDS: '0.2' }))).outcome).toBe('failed');
  expect(warnings).toMatchObject([{ reason: expect.stringContaining('LLM_TIMEOUT_SECONDS') }]);
  await eventually(() => expect(endpoint.requests.filter(({ isClosed }) => !isClosed)).toEqual([]));
});

it('hangs up when it is stopped, and keeps what was written', async () => {
  endpoint.scripts.push((reply) => reply.say('Count'));
  const stop = new AbortController();

  const written = await write(modelWith(), { onText: () => stop.abort(), stopped: stop.signal });
  expect(written).toEqual({ outcome: 'stopped', text: 'Count', tokens: null });
  await eventually(() => expect(endpoint.requests[0].isClosed).toBe(true));
});

it.each([
  ['that says so', (reply) => reply.say('Count who').finish('length'), 'Count who…'],
  ['whose context is full', (reply) => reply.say('Count').finish('model_length'), 'Count…'],
  ['that ignores the limit', (reply) => reply.say('a'.repeat(161), 'b'), `${'a'.repeat(161)}…`],
])('marks the end of a long answer, from an endpoint %s', async (_, script, text) => {
  endpoint.scripts.push(script);
  expect(await write(modelWith({ LLM_MAX_TOKENS: '16' }))).toMatchObject({
    outcome: 'answered',
    text,
  });
});

it('returns only what a database can store', async () => {
  endpoint.scripts.push((reply) => {
    reply.say('a\0b \ud83c', '\udf93 \ud83c');
    reply
      .chunk({ choices: [{ finish_reason: 'stop' }], usage: { prompt_tokens: 1e12 } })
      .response.end();
  });
  expect(await write()).toEqual({
    outcome: 'answered',
    text: 'ab 🎓 \uFFFD',
    tokens: { prompt: 0, completion: 0 },
  });
});
