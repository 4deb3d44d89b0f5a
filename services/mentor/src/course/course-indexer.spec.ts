import { sampleSection } from '@academy/testing';
import { jest } from '@jest/globals';
import { loadEnglish } from '../search/english';
import { Retriever } from '../search/retriever';
import { CourseIndexer } from './course-indexer';

let rows, read, courseIndexes;

const buildRow = (id, version = 1, sections = ['a', 'b', 'c'].map(sampleSection)) => ({
  kind: 'module',
  id,
  version,
  value: { id, title: 'Baking', description: '', objectives: [], sections },
});
const withText = (content) => [sampleSection('a'), { ...sampleSection('b'), content }];

beforeAll(loadEnglish);
beforeEach(() => {
  rows = Array.from({ length: 30 }, (_, number) => buildRow(`m${number}`));
  read = [];
  courseIndexes = new CourseIndexer({
    readDigest: async () => rows.map(({ id, version }) => `${id}:${version}`).join(),
    listVersions: async () => rows.map(({ value, ...version }) => version),
    async findModule(id) {
      read.push(id);
      return rows.find((row) => row.id === id);
    },
  });
});

it('lets other work run after each section of the first indexing', async () => {
  const add = jest.spyOn(Retriever.prototype, 'add');
  const sections = () => add.mock.calls.length;
  const perTurn = [];
  const first = courseIndexes.getCurrent();
  for (let done = 0; done < 90; done = sections()) {
    await new Promise(setImmediate);
    perTurn.push(sections() - done);
  }
  await first;
  add.mockRestore();
  expect(Math.max(...perTurn)).toBe(1);
});

it('reads only the module that was edited, and indexes only its changed section', async () => {
  const before = await courseIndexes.getCurrent();
  expect(await courseIndexes.getCurrent()).toBe(before);
  read.length = 0;

  rows[7] = buildRow('m7', 2, withText('Sourdough needs time.'));
  const after = await courseIndexes.getCurrent();

  const known = new Set(before.lessons.map(({ section }) => section));
  const fresh = after.lessons.filter(({ section }) => !known.has(section));
  expect(fresh).toMatchObject([{ module: { id: 'm7' }, id: 'b' }]);
  expect(read).toEqual(['m7']);
  const search = await after.retriever.search('sourdugh');
  expect(after.rankLessons(search, after.modules)[0].lesson).toBe(fresh[0]);
});

it('forgets a word when the last lesson that has it goes', async () => {
  rows[1] = buildRow('m1', 2, withText('Sourdough needs time.'));
  rows[2] = buildRow('m2', 2, withText('Sourdough needs flour.'));
  await courseIndexes.getCurrent();

  rows[1] = buildRow('m1', 3);
  expect((await courseIndexes.getCurrent()).hasWord('sourdough')).toBe(true);
  rows.splice(2, 1);
  const courseIndex = await courseIndexes.getCurrent();
  expect(courseIndex.hasWord('sourdough')).toBe(false);
  expect(courseIndex.modules).toHaveLength(29);
});
