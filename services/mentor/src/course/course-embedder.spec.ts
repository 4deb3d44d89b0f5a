import { sampleSection } from '@academy/testing';
import { CourseEmbedder } from './course-embedder';
import { CourseIndexer } from './course-indexer';

const RYE =
  'Rye has little gluten, so its dough is sticky and its loaves are dense. Wet your hands.';
const SALT =
  'Salt slows the yeast, and it also tightens the dough, so add it late. Weigh it with care.';
let module, vectors, calibration, embedded, isDown;

const store = {
  findVectors: async (_, hashes) => new Map([...vectors].filter(([hash]) => hashes.includes(hash))),
  saveVectors: async (_, computed) => computed.forEach((value, hash) => vectors.set(hash, value)),
  async keepOnly(_, inUse) {
    for (const hash of vectors.keys()) if (!inUse.has(hash)) vectors.delete(hash);
    return new Set(vectors.keys());
  },
  findCalibration: async () => calibration,
  saveCalibration: async (_, __, value) => (calibration = value),
};

async function embed(text) {
  if (isDown) throw new Error('The thread has died');
  embedded.push(text);
  return Float32Array.from({ length: 16 }, (_, index) =>
    text.length % (index + 2) ? 0.25 : -0.25,
  );
}

const publish = (version, ...paragraphs) => {
  const sections = [{ ...sampleSection('a'), content: paragraphs.join('\n\n') }];
  module = { version, value: { id: 'bread', title: 'Bread', sections } };
};

/** As after a start of the service. */
function start(id = 'model') {
  const indexer = new CourseIndexer({
    readDigest: async () => module.version,
    listVersions: async () => [{ kind: 'module', id: 'bread', version: module.version }],
    findModule: async () => module,
  });
  const embedder = { id, embedPassage: embed, embedQuestion: embed };
  const embedding = new CourseEmbedder(embedder, indexer.retriever, store);
  return async () => {
    embedded = [];
    const courseIndex = await indexer.getCurrent();
    await embedding.finish('digest');
    return courseIndex;
  };
}

beforeEach(() => {
  [vectors, calibration, isDown] = [new Map(), undefined, false];
  publish(1, RYE, SALT);
});

it('computes nothing after a restart, and all again for another model', async () => {
  await start()();
  expect((await start()()).retriever.meaning).toBeDefined();
  expect(embedded).toEqual([]);

  await start('another')();
  expect(embedded).toContain('Weigh it with care.');
  expect(vectors.size).toBe(3);
});

it('computes only the passage that was edited, and forgets the old one', async () => {
  const catchUp = start();
  await catchUp();
  publish(2, RYE, SALT.replace('late', 'last'));
  await catchUp();

  expect(embedded).toHaveLength(3);
  expect(embedded.join()).not.toMatch('Rye');
  expect(vectors.size).toBe(3);
});

it('stores again what a replica with another model has deleted', async () => {
  const catchUp = start();
  await catchUp();
  await start('another')();
  await catchUp();

  await start()();
  expect(embedded).toEqual([]);
});

it('answers by words when the model dies', async () => {
  const courseIndex = await start()();
  isDown = true;
  const search = await courseIndex.retriever.search('what slows yeast');
  expect(courseIndex.rankLessons(search, courseIndex.modules)[0].passages[0].passage.text).toBe(
    SALT,
  );
});
