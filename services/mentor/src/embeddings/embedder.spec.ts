import { openSharedEmbedder } from './shared-embedder';

const similarity = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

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
    expect(similarity(question, question)).toBeCloseTo(1, 4);
    expect(similarity(question, answer)).toBeGreaterThan(similarity(question, other));
  });
});
