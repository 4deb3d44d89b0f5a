import { problemIn } from '@academy/platform';
import { zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { newModule } from '../modules/apply-changes';
import { courseToFiles } from './course-to-files';
import { readArchive } from './read-archive';

const MEGABYTE = 1024 * 1024;
const MODULE = 'title: Pricing\nsections:\n  - id: why\n    title: Why\n';
const COURSE = { 'modules/pricing/module.yaml': MODULE, 'modules/pricing/why.md': 'Because.' };

const zipOf = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([at, text]) => [at, Buffer.from(text)]))),
  );
const read = (archive) => readArchive(archive, 'services/catalogue/content', []).catch(problemIn);
const readWith = (files) => read(zipOf({ ...COURSE, ...files }));

/** Changes the record of the last file in the archive's directory. */
function withLastRecord(archive, change) {
  change(archive.subarray(archive.lastIndexOf('PK\x01\x02')));
  return archive;
}

it.each([
  ['at the top', (path) => path],
  ['in a folder', (path) => `My course/content/${path}`],
  ['after a dot', (path) => `./${path}`],
  ['with backslashes', (path) => path.replaceAll('/', '\\')],
])('reads a course %s, and adds nothing shipped to it', async (_, placed) => {
  const files = { ...COURSE, 'modules/.DS_Store': 'x', '__MACOSX/modules/._pricing': 'x' };
  const archive = zipOf(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [placed(path), text])),
  );
  expect(await read(archive)).toMatchObject({
    modules: [{ id: 'pricing', content: { sections: [{ content: 'Because.' }] } }],
    resources: [],
  });
});

it('finds a file whose name a Mac saved: decomposed, and not marked as UTF-8', async () => {
  const archive = zipOf({
    ...COURSE,
    'templates.yaml': 'templates: [{ id: a, title: A, description: B, file: Café.txt }]',
    'templates/Cafe\u0301.txt': 'Menu',
  });
  const { files } = await read(withLastRecord(archive, (record) => record.writeUInt16LE(0, 8)));
  expect(files).toMatchObject([{ name: 'Café.txt' }]);
});

it.each([
  [{ 'modules/pricing/module.yaml': `${MODULE}preview: maybe` }, 5, 'preview: Must be true'],
  [{ 'modules/pricing/module.yaml': `${MODULE}videoUrl: a.mp4` }, 5, 'modules/pricing/a.mp4'],
  [{ 'tools.yaml': 'tools:\n  - id: a\n   name: A' }, 3, 'name: A'],
  [{ 'modules/pricing/why.md': '' }, null, 'The file is empty'],
  [{ 'site/terms.md': '\u200b' }, null, 'Must not be blank'],
  [{ 'pictures/logo.svg': '<svg/>' }, null, 'Must be a PNG'],
  [{ 'pictures/logo.png': '<svg/>' }, null, 'Must be a PNG'],
])('names the file and line of a fault in %j', async (files, line, cause) => {
  expect(await readWith(files)).toEqual({
    file: expect.stringContaining(Object.keys(files)[0].split('/').at(-1)),
    line,
    message: expect.stringContaining(cause),
  });
});

it.each([
  ['../outside.md', 'leads out'],
  ['modules/../../outside.md', 'leads out'],
  ['..\\outside.md', 'leads out'],
  ['/outside.md', 'leads out'],
  ['C:/outside.md', 'no name for a file'],
  ['modules/pricing/why.md/inside.md', 'another file has it'],
  [`${'n'.repeat(300)}.md`, 'too long'],
  ['pictures', 'another file has it'],
])('refuses the path %s', async (path, cause) => {
  expect((await readWith({ [path]: 'x' })).message).toContain(cause);
});

it.each([
  ['text', () => Buffer.from('Dear diary'), 'not a ZIP'],
  ['half an archive', () => zipOf(COURSE).subarray(0, 200), 'damaged'],
  ['other files', () => zipOf({ 'notes.txt': 'x' }), 'no course in it'],
  [
    'too many files',
    () => zipOf(Object.fromEntries(Array.from({ length: 50_001 }, (_, name) => [name, '']))),
    'more than 50000 files',
  ],
  [
    'too much text in one file',
    () => zipOf({ 'a.md': Buffer.alloc(10 * MEGABYTE + 1) }),
    'more than 10 MB',
  ],
  [
    'too much in all',
    () =>
      withLastRecord(zipOf({ 'a.mp4': randomBytes(MEGABYTE) }), (record) =>
        record.writeUInt32LE(200 * MEGABYTE + 1, 24),
      ),
    'more than 200 MB',
  ],
])('names the cause for %s', async (_, archive, cause) => {
  expect((await read(archive())).message).toContain(cause);
});

it('refuses terms that their form could not save', async () => {
  const terms = (length) => readWith({ 'site/terms.md': 'a'.repeat(length) });
  expect((await terms(300_000)).resources).toHaveLength(1);
  expect(await terms(300_001)).toMatchObject({ file: 'site/terms.md' });
});

it.each([' \n', `${'a'.repeat(120)}\r\n\n \nb`, '\u0001\u0085\u2028\ufeff"\\ 漢😀', '0x1'])(
  'reads the explanation %j as it was exported',
  async (explanation) => {
    const question = { question: 'Why?', options: ['A', 'B'], correctAnswer: 0, explanation };
    const content = { sections: [{ title: 'Why', content: 'Because.' }] };
    const module = newModule('odd', { title: 'Odd', content, quiz: { questions: [question] } }, '');
    const files = await courseToFiles({ modules: [module], resources: [] }, () => undefined);
    expect((await read(zipOf(Object.fromEntries(files)))).modules).toEqual([module]);
  },
);
