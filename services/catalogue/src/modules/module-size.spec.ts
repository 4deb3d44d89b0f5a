import { MAX_MODULE_BODY_MEGABYTES, ModuleInput, readInput } from '@academy/contracts';
import { given, sampleModule } from '@academy/testing';
import { newModule } from './apply-changes';
import { moduleDecider } from './module.decider';

const MEGABYTE = 1024 * 1024;
const sections = (count, character) => ({
  sections: Array.from({ length: count }, (_, index) => ({
    id: `s${index}`,
    title: 'Section',
    estimatedMinutes: 10_000,
    content: character.repeat(100_000 / character.length),
  })),
});
const create = (content, lastNumber = 0) => ({
  type: 'create',
  moduleId: 'big',
  idSeed: 'x',
  lastNumber,
  input: { title: 'Big', content },
});
const edit = (changes) => ({ type: 'edit', changes, idSeed: 'x' });
const TOO_LARGE = 'The sections and questions must come to at most 15 MB';

/** Every text at its longest, in a character that JSON writes as six bytes. */
function longest() {
  const text = (length) => '\u0001'.repeat(length);
  const hundred = (make) => Array.from({ length: 100 }, (_, n) => make(String(n).padEnd(64, 'a')));
  return {
    ...sampleModule({ description: text(2000), objectives: Array(20).fill(text(500)) }),
    imageUrl: text(2000),
    videoUrl: text(2000),
    videoThumbnail: text(2000),
    captionsUrl: text(2000),
    content: {
      sections: hundred((id) => ({
        id,
        title: text(200),
        content: text(100_000),
        keywords: text(4000),
      })),
    },
    quiz: {
      questions: hundred((id) => ({
        id,
        sectionId: id,
        question: text(2000),
        explanation: text(4000),
        options: Array(6).fill(text(1000)),
      })),
    },
  };
}

it('has room in a body for every field at its longest', () => {
  expect(JSON.stringify(longest()).length).toBeLessThan(MAX_MODULE_BODY_MEGABYTES * MEGABYTE);
});

it.each([
  ['a', 100],
  ['я', 78],
  ['漢', 52],
  ['😀', 78],
  ['\u0001', 26],
])('takes sections of %j up to what one Kafka message holds', (character, most) => {
  const [event] = given(moduleDecider).when(create(sections(most, character)));
  expect(Buffer.byteLength(JSON.stringify(event))).toBeLessThan(15.5 * MEGABYTE);
  if (most === 100) return;
  expect(() => given(moduleDecider).when(create(sections(most + 1, character)))).toThrow(TOO_LARGE);
});

it('counts the fields that an edit does not send', () => {
  const question = { question: '漢'.repeat(2000), options: ['a', 'b'], correctAnswer: 0 };
  const quiz = { questions: Array(100).fill(question) };
  const full = given(moduleDecider).after(create(sections(52, '漢')));
  expect(() => full.when(edit({ quiz }))).toThrow(TOO_LARGE);
});

describe('a module that is stored above the limit', () => {
  const module = newModule('big', { title: 'Big', content: sections(60, '漢') }, 'x');
  const stored = given(moduleDecider, [
    { type: 'academy.catalogue.module-published.v1', data: { module, author: 'course-files' } },
  ]);

  it('still loads from its files and saves, but does not grow', () => {
    expect(stored.when({ type: 'load-from-files', module })).toEqual([]);
    expect(stored.when(edit({ ...module, title: 'A longer title' }))).toHaveLength(1);
    expect(() => stored.when(edit({ content: sections(61, '漢') }))).toThrow(TOO_LARGE);
  });

  it.each(['import', 'load-from-files'])('is not taken into another academy by %s', (type) => {
    expect(() => given(moduleDecider).when({ type, module, eventCount: 0 })).toThrow(TOO_LARGE);
  });
});

it.each([1_000_000, 1_000_000_000])(
  'takes back the minutes and the number after %i that it gave a module',
  (lastNumber) => {
    const { module } = given(moduleDecider).after(create(sections(3, 'a'), lastNumber)).state;
    expect(readInput(ModuleInput, module).estimatedMinutes).toBe(30_000);
  },
);
