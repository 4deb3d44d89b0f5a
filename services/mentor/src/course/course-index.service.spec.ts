import { sampleSection } from '@academy/testing';
import { jest } from '@jest/globals';
import { loadEnglish } from '../search/english';
import { Speller } from '../search/spell-checker';
import { Libraries } from './course-index.service';

let rows, read, libraries;

const rowOf = (id, version = 1, sections = ['a', 'b', 'c'].map(sampleSection)) => ({
  ...{ kind: 'module', id, version },
  value: { id, title: 'Baking', description: '', objectives: [], sections },
});
const withText = (content) => [sampleSection('a'), { ...sampleSection('b'), content }];

beforeAll(loadEnglish);
beforeEach(() => {
  rows = Array.from({ length: 30 }, (_, number) => rowOf(`m${number}`));
  read = [];
  libraries = new Libraries({
    versions: async () => rows.map(({ value, ...version }) => version),
    async module(id) {
      read.push(id);
      return structuredClone(rows.find((row) => row.id === id));
    },
  });
});

it('lets other work run after each section of the first indexing', async () => {
  const learn = jest.spyOn(Speller.prototype, 'learn');
  const sections = () => learn.mock.calls.filter(([[title]]) => title !== 'Baking').length;
  const perTurn = [];
  const first = libraries.current();
  for (let done = 0; done < 90; done = sections()) {
    await new Promise(setImmediate);
    perTurn.push(sections() - done);
  }
  await first;
  learn.mockRestore();
  expect(Math.max(...perTurn)).toBe(1);
});

it('reads only the module that was edited, and indexes only its changed section', async () => {
  const before = await libraries.current();
  expect(await libraries.current()).toBe(before);
  read.length = 0;

  rows[7] = rowOf('m7', 2, withText('Sourdough needs time.'));
  const after = await libraries.current();

  const known = new Set(before.lessons.map(({ scope }) => scope.own));
  const fresh = after.lessons.filter(({ scope }) => !known.has(scope.own));
  expect(fresh).toMatchObject([{ module: { id: 'm7' }, id: 'b' }]);
  expect(read).toEqual(['m7']);
  expect(after.search(after.read('sourdugh'))[0].lesson).toBe(fresh[0]);
});

it('forgets a word when the last lesson that has it goes', async () => {
  rows[1] = rowOf('m1', 2, withText('Sourdough needs time.'));
  rows[2] = rowOf('m2', 2, withText('Sourdough needs flour.'));
  await libraries.current();

  rows[1] = rowOf('m1', 3);
  expect((await libraries.current()).hasWord('sourdough')).toBe(true);
  rows.splice(2, 1);
  const library = await libraries.current();
  expect(library.hasWord('sourdough')).toBe(false);
  expect(library.modules).toHaveLength(29);
});
