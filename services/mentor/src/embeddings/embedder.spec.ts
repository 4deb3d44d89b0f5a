import { readSettings } from '@academy/platform';
import { removeFolder, temporaryFolder } from '@academy/testing';
import { TINY_VOCABULARY, tinyModel, writeModel } from '@academy/testing/tiny-model';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { openEmbedder } from './embedder';
import { toModelSource, toOverrides } from './model-source';
import { openSharedEmbedder } from './shared-embedder';

const root = temporaryFolder();
const opened = [];

async function open(files = {}, env = {}) {
  const folder = writeModel(join(root, randomUUID()), { ...tinyModel(), ...files });
  const settings = readSettings({ EMBEDDING_MODEL: folder, ...env });
  const source = toModelSource(settings);
  opened.push(await openEmbedder({ source, overrides: toOverrides(settings) }));
  return opened.at(-1);
}

/** How often the tiny model saw each token. A text has one `[CLS]`. */
const tokensIn = (vector) =>
  Object.fromEntries(
    TINY_VOCABULARY.map((token, id) => [token, Math.round(vector[id] / vector[1])]).filter(
      ([, count]) => count > 0,
    ),
  );
const ENDS = { '[CLS]': 1, '[SEP]': 1 };
const CLS_POOLING = { '1_Pooling/config.json': '{"pooling_mode_cls_token":true}' };
const similarity = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

afterEach(() => Promise.all(opened.splice(0).map((embedder) => embedder.close())));
afterAll(() => removeFolder(root));

it('takes the prefixes and the length from the model’s files', async () => {
  const embedder = await open({
    'config_sentence_transformers.json': '{"prompts":{"query":"query ","document":"passage "}}',
    'sentence_bert_config.json': '{"max_seq_length":8}',
  });

  expect(tokensIn(await embedder.embedQuestion('tea'))).toEqual({ ...ENDS, query: 1, tea: 1 });
  const long = await embedder.embedPassage('cake '.repeat(5_000_000));
  expect(tokensIn(long)).toEqual({ ...ENDS, passage: 1, cake: 5 });
});

it('pools as the model’s files say', async () => {
  const embedder = await open(CLS_POOLING);
  expect(tokensIn(await embedder.embedPassage('tea'))).toEqual({ '[CLS]': 1 });
});

it('lets settings win over the files, but not ask for more positions than there are', async () => {
  const embedder = await open(
    { ...CLS_POOLING, 'config.json': '{"max_position_embeddings":20}' },
    { EMBEDDING_POOLING: 'mean', EMBEDDING_QUERY_PREFIX: 'query', EMBEDDING_MAX_TOKENS: '99' },
  );
  const vector = await embedder.embedQuestion('tea '.repeat(50));
  expect(tokensIn(vector)).toEqual({ ...ENDS, query: 1, tea: 17 });
});

it('has an id that follows the model and its use, and not its place', async () => {
  const { id } = await open();
  expect((await open()).id).toBe(id);
  expect((await open({}, { EMBEDDING_PASSAGE_PREFIX: 'passage' })).id).not.toBe(id);
  expect((await open({ 'tokenizer_config.json': '{}' })).id).not.toBe(id);
});

it('puts a question ahead of the passages that wait', async () => {
  const embedder = await open();
  const order = [];
  await Promise.all([
    ...[1, 2, 3].map((n) => embedder.embedPassage('tea').then(() => order.push(n))),
    embedder.embedQuestion('tea').then(() => order.push('question')),
  ]);
  expect(order).toEqual([1, 'question', 2, 3]);
});

it('rejects what waits when it closes, and what comes later', async () => {
  const embedder = await open();
  const waiting = Promise.allSettled([embedder.embedPassage('a'), embedder.embedPassage('b')]);
  await embedder.close();

  expect(await waiting).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  await expect(embedder.embedQuestion('c')).rejects.toThrow('closed');
});

it.each([
  [/There is no model in/, {}, { EMBEDDING_MODEL: root }],
  [/not the one in EMBEDDING_MODEL_SHA256/, {}, { EMBEDDING_MODEL_SHA256: '0'.repeat(64) }],
  [/Git LFS pointer/, { 'onnx/model.onnx': 'version https://git-lfs.github.com/spec/v1\n' }, {}],
  [/cannot be used: Load model/, { 'onnx/model.onnx': 'no model' }, {}],
  [/cannot be used/, { 'tokenizer.json': '{}' }, {}],
  [/config.json is not JSON/, { 'config.json': '{' }, {}],
  [/kind of pooling/, { '1_Pooling/config.json': '{"pooling_mode_max_tokens":true}' }, {}],
])('refuses a folder with the reason %s', async (reason, files, env) => {
  await expect(open(files, env)).rejects.toMatchObject({
    message: expect.stringMatching(reason),
    advice: expect.any(String),
  });
});

describe('the default model', () => {
  let embedder;
  beforeAll(async () => {
    embedder = await openSharedEmbedder();
  });
  afterAll(() => embedder?.close());

  it('puts a question nearer to its answer than to a text that only shares its words', async () => {
    const question = await embedder.embedQuestion('How can I get my money back?');
    const answer = await embedder.embedPassage('Refunds are given within thirty days of purchase.');
    const other = await embedder.embedPassage('How can I get my dog to lie on its back?');

    expect(question).toBeInstanceOf(Float32Array);
    expect(question).toHaveLength(384);
    expect(similarity(question, answer)).toBeGreaterThan(similarity(question, other));
  });

  it.each([
    ['nothing', ''],
    ['broken and foreign text', '\0\ud800 🍰 価格 [SEP]'],
    ['more than it has positions for', '! '.repeat(100_000)],
  ])('gives a vector of unit length for %s', async (_, text) => {
    const vector = await embedder.embedQuestion(text);
    expect(similarity(vector, vector)).toBeCloseTo(1, 4);
  });
});
