import { problemIn } from '@academy/platform';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { createHash } from 'node:crypto';
import { blankCourse } from '../courses/course.decider';
import { newModule } from '../modules/apply-changes';
import { moduleEntries } from './course-to-files';
import { readArchive } from './read-archive';

const MEGABYTE = 1024 * 1024;
const SEED = Number(process.env.SEED ?? 1);
const MODULE = 'title: Pricing\nsections:\n  - id: why\n    title: Why\n';
const COURSE = { 'modules/pricing/module.yaml': MODULE, 'modules/pricing/why.md': 'Because.' };
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);
const PNG_ID = createHash('sha256').update(PNG).digest('hex');
const LINK = `/api/modules/pricing/files/${PNG_ID}`;

const createZip = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([at, text]) => [at, Buffer.from(text)])),
      { mtime: new Date(2000, 0), ...options },
    ),
  );
const moved = (files, place) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [place(path), text]));

async function read(archive, options = {}) {
  const modules = [];
  const stored = {
    size: archive.length,
    read: async (start, length) => archive.subarray(start, start + length),
  };
  const onModule = async (module) => void modules.push(module);
  const reading = {
    shipped: 'services/catalogue/content/site',
    course: blankCourse('main'),
    known: [],
    onModule,
    ...options,
  };
  const result = await readArchive(stored, reading).catch((e) => ({ problems: [problemIn(e)] }));
  return { ...result, modules };
}
const readWith = (files, options) => read(createZip({ ...COURSE, ...files }), options);
const lessonIn = ({ modules }) => modules[0].content.sections[0].content;
const placesIn = ({ problems }) => problems.map(({ file, line }) => `${file}:${line}`);

/** Changes the record of the last file in the archive's directory. */
function withLastRecord(archive, change) {
  change(archive.subarray(archive.lastIndexOf('PK\x01\x02')));
  return archive;
}

describe('a ZIP as people make it', () => {
  const junk = Object.fromEntries(
    ['', 'modules/', 'modules/pricing/', 'pictures/'].flatMap((folder) =>
      ['desktop.ini', 'Thumbs.db', '.DS_Store', '._why.md', 'why.md~', '~$a.docx', 'a.md.bak'].map(
        (name) => [folder + name, 'x'],
      ),
    ),
  );

  it.each([
    ['at the top', (path) => path],
    ['in a folder', (path) => `My course/content/${path}`],
    ['after a dot', (path) => `./${path}`],
    ['with backslashes', (path) => path.replaceAll('/', '\\')],
    ['with .yml', (path) => path.replace('.yaml', '.yml')],
    ['in capitals', (path) => path.toUpperCase().replace('PRICING', 'pricing')],
    ["as one module's folder", (path) => path.replace('modules/pricing', 'pricing')],
    ['as a folder with a plain name', (path) => path.replace('modules/pricing', 'Work/Pricing ')],
    ["as one module's files", (path) => path.replace('modules/pricing/', 'top/').slice(4)],
  ])('is read %s, without its junk and with nothing shipped', async (_, place) => {
    const files = { ...moved(COURSE, place), ...junk, '__MACOSX/modules/a/module.yaml': 'x' };
    expect(await read(createZip(files))).toMatchObject({
      modules: [{ id: 'pricing', content: { sections: [{ content: 'Because.' }] } }],
      resources: [],
      problems: [],
      skipped: [],
    });
  });

  it("takes a module's bare files for the module with their title, and for no other", async () => {
    const archive = createZip({ 'module.yaml': MODULE, 'why.md': 'Because.' });
    const idAmong = async (...known) => (await read(archive, { known })).modules[0].id;

    expect(await idAmong({ id: 'third', title: 'Pricing' })).toBe('third');
    expect(await idAmong({ id: 'pricing', title: 'Costs' })).toMatch(/^module-\w{8}$/);
  });

  it.each([
    ['Café', Buffer.from('Cafe\u0301')],
    ['Café', iconv.encode('Café', 'cp850')],
    ['График', iconv.encode('График', 'cp866')],
    ['価格表', iconv.encode('価格表', 'cp932')],
  ])('finds %s by a name that is not marked as UTF-8 (%#)', async (name, bytes) => {
    const standIn = '@'.repeat(bytes.length);
    const archive = createZip({
      ...COURSE,
      'modules/pricing/why.md': `![](${name}.png)`,
      [`modules/pricing/${standIn}.png`]: PNG,
    });
    bytes.copy(archive, archive.lastIndexOf(standIn));
    expect(lessonIn(await read(archive))).toBe(`![](${LINK})`);
  });

  it('may have keywords as a list, and choices in any letter case', async () => {
    const typed = `${MODULE}    keywords: [markup, 1.50]\ndifficulty: advanced\nstatus: Draft`;

    expect((await readWith({ 'modules/pricing/module.yaml': typed })).modules).toMatchObject([
      {
        difficulty: 'Advanced',
        status: 'draft',
        content: { sections: [{ keywords: 'markup, 1.50' }] },
      },
    ]);
  });

  it('is refused for a word that YAML would drop, but may use an anchor', async () => {
    const readTyped = (more) => readWith({ 'modules/pricing/module.yaml': MODULE + more });

    expect(placesIn(await readTyped('description: &nbsp; is a space'))).toEqual([
      'modules/pricing/module.yaml:5',
    ]);
    expect((await readTyped('description: &a One\nobjectives: [*a]')).modules).toMatchObject([
      { objectives: ['One'] },
    ]);
  });

  it('names the files that nothing uses', async () => {
    expect((await readWith({ 'modules/pricing/quizz.yaml': 'x' })).skipped).toMatchObject([
      { file: 'modules/pricing/quizz.yaml' },
    ]);
  });

  it('names the encoding of each file that is not UTF-8, and reads only those in another', async () => {
    const files = {
      'modules/pricing/module.yaml': MODULE.replace('Pricing', 'Цены'),
      'modules/pricing/why.md': iconv.encode('Потому что цена важнее всего.', 'windows-1251'),
    };
    const detected = await readWith(files);
    expect(lessonIn(detected)).toBe('Потому что цена важнее всего.');
    expect(detected.encodings).toEqual([
      {
        file: 'modules/pricing/why.md',
        encoding: 'windows-1251',
        sample: ['Потому', 'что', 'цена'],
      },
    ]);

    const chosen = await readWith(files, { encoding: 'windows-1252' });
    expect([chosen.modules[0].title, lessonIn(chosen).slice(0, 6)]).toEqual(['Цены', 'Ïîòîìó']);
  });

  it('is read past the count of files that it states, which stops at 65,535', async () => {
    const archive = createZip(COURSE);
    archive.writeUInt16LE(1, archive.lastIndexOf('PK\x05\x06') + 10);
    expect(lessonIn(await read(archive))).toBe('Because.');
  });

  it('is read in ZIP64', async () => {
    const archive = createZip(COURSE);
    const end = archive.subarray(archive.lastIndexOf('PK\x05\x06'));
    const record = Buffer.alloc(76);
    record.write('PK\x06\x06');
    record.writeUInt32LE(2, 32);
    record.writeUInt32LE(end.readUInt32LE(16), 48);
    record.write('PK\x06\x07', 56);
    record.writeUInt32LE(archive.length - end.length, 64);
    const whole = Buffer.concat([archive.subarray(0, -end.length), record, end.fill(255, 8, 20)]);
    expect(lessonIn(await read(whole))).toBe('Because.');
  });
});

describe("a lesson's picture", () => {
  it.each([
    ['![](§)', 'chart.png', 'modules/pricing/chart.png'],
    ['![A [big] one](§ "Its (title)")', './img/chart.png', 'modules/pricing/img/chart.png'],
    ['![](§)', '../images/chart.png', 'modules/images/chart.png'],
    ['![](§)', '../../pictures/chart.png', 'pictures/chart.png'],
    ['![](§)', 'my%20chart.png', 'modules/pricing/my chart.png'],
    ['![](<§>)', 'my chart.png', 'modules/pricing/my chart.png'],
    ['![](§)', 'my chart (1).png', 'modules/pricing/my chart (1).png'],
    ['![](§)', '100%.png', 'modules/pricing/100%.png'],
    ['![](§)', 'img\\chart.png?raw=1', 'modules/pricing/img/chart.png'],
    ['![](§)', 'Img/Chart.png', 'modules/pricing/img/chart.PNG'],
    ['![](§)', 'chart.jpg', 'modules/pricing/chart.jpg'],
    ['![One][A]\n\n[a]: § "Title"', 'chart.png', 'modules/pricing/chart.png'],
    ['![chart]\n\n[chart]: <§>', 'chart.png', 'modules/pricing/chart.png'],
    ['<IMG width=9 src="§">', 'chart.png', 'modules/pricing/chart.png'],
    ['1. Look\n\n    [![](§)](/tools)', 'chart.png', 'modules/pricing/chart.png'],
  ])("is imported under its module's lock, as %j with %s", async (lesson, address, path) => {
    const result = await readWith({
      'modules/pricing/why.md': lesson.replace('§', address),
      [path]: PNG,
    });
    expect(lessonIn(result)).toBe(lesson.replace('§', LINK));
    expect(result).toMatchObject({
      problems: [],
      files: [{ owner: 'module-pricing', id: PNG_ID, type: 'image/png' }],
    });
  });

  it("is found in an exercise's brief too", async () => {
    const { modules } = await readWith({
      'modules/pricing/why.exercise.yaml':
        "title: T\nbrief: '![](a.png)'\nfields: [{ id: a, label: A }]",
      'modules/pricing/a.png': PNG,
    });
    expect(modules[0].content.sections[0].exercise.brief).toBe(`![](${LINK})`);
  });

  it("is found in any folder by Obsidian's embed", async () => {
    const files = { 'modules/pricing/why.md': '![[my chart.png|300]]', 'assets/my chart.png': PNG };
    expect(lessonIn(await readWith(files))).toBe(`![](${LINK})`);
  });

  it.each([
    '%% ![](a.png) %% ![[A note]]',
    '`![](a.png)` and \\![](b.png)',
    '```md\n![](a.png)\n```',
    'Code:\n\n    ![](a.png)',
    '<!-- ![](a.png)\n<img src="b.png"> -->',
    '![](https://example.com/a.png) ![](/art/a.svg) ![](data:image/png;base64,AAAA) ![]()',
    '---\ncover: "![[a.png]]"\n---\nText',
    '![]({{logo}}) ![](%%Logo%%) <img src="*|LOGO|*">',
    '![not one]\n\n[link]: a.png',
  ])('is not looked for in %j', async (lesson) => {
    const result = await readWith({ 'modules/pricing/why.md': lesson });
    expect([lessonIn(result), result.problems]).toEqual([lesson, []]);
  });
});

describe('the problems of an archive', () => {
  it('are all listed at once, by file and line, with a wrong checksum among them', async () => {
    const questions = Array.from(
      { length: 25 },
      (_, n) => `  - { id: q${n}, question: Why?, options: [A], correctAnswer: 0 }\n`,
    );
    const archive = createZip({
      'modules/pricing/module.yaml': `${MODULE}  - { id: gone, title: Gone }\npreview: maybe\nvideoUrl: a.mp4`,
      'modules/pricing/why.md': 'One\n\n![](a.png)\n![](C:\\Users\\b.png)\n![](c.bmp)',
      'modules/pricing/c.bmp': 'BM',
      'modules/pricing/quiz.yaml': `questions:\n${questions.join('')}`,
      'modules/other/module.yaml': 'title: A: b\nsections: []\ncategory: C: d',
      'modules/other/quiz.yaml':
        'questions:\n  - { id: a, question: Why?, options: [A, B], correctAnswer: 2 }',
      'pictures/logo.png': '<svg/>',
      'site/terms.md': 'Be kind.',
    });
    const result = await read(withLastRecord(archive, (record) => record.writeUInt32LE(1, 16)));

    expect(result.skipped).toMatchObject(
      [3, 4, 5].map((line) => ({ file: 'modules/pricing/why.md', line })),
    );
    expect(placesIn(result)).toEqual([
      'modules/other/module.yaml:1',
      'modules/other/module.yaml:3',
      'modules/other/quiz.yaml:2',
      'modules/pricing/gone.md:null',
      'modules/pricing/module.yaml:6',
      'modules/pricing/module.yaml:7',
      ...questions.map((_, index) => `modules/pricing/quiz.yaml:${index + 2}`),
      'pictures/logo.png:null',
      'site/terms.md:null',
    ]);
    expect(result.problems.at(-1).message).toContain('checksum');
  });

  it.each([
    ['modules/pricing/why.md', '', 'The file is empty'],
    ['modules/pricing/why.md', 'a'.repeat(100_001), 'at most 100000 characters'],
    ['modules/pricing/why.md', Buffer.alloc(10 * MEGABYTE + 1), 'more than 10 MB'],
    ['modules/pricing/why.md', PNG, 'not a text file'],
    ['site/terms.md', '\u200b', 'Must not be blank'],
    ['site/terms.md', 'a'.repeat(300_001), 'too long'],
    ['tools.yaml', `tools: [${'a,'.repeat(200_000)}]`, 'too many fields'],
    ['pictures/logo.bmp', 'BM', 'Must be a PNG'],
    ['../outside.md', 'x', 'leads out'],
    ['modules/../../outside.md', 'x', 'leads out'],
    ['/outside.md', 'x', 'leads out'],
    ['C:/outside.md', 'x', 'leads out'],
  ])('name the cause in %s (%#)', async (file, content, cause) => {
    expect((await readWith({ [file]: content })).problems).toEqual([
      { file, line: null, message: expect.stringContaining(cause) },
    ]);
  });

  const changed = (change) => () => withLastRecord(createZip(COURSE), change);
  it.each([
    ['text', () => Buffer.from('Dear diary'), 'not a ZIP'],
    ['half an archive', () => createZip(COURSE).subarray(0, 200), 'cut short'],
    ['other files', () => createZip({ 'notes.txt': 'x' }), 'no course in it'],
    [
      'a ZIP in a ZIP',
      () => createZip({ 'course.zip': createZip(COURSE) }),
      'import the course.zip',
    ],
    ['a password', changed((record) => record.writeUInt16LE(1, 8)), 'password'],
    ['Deflate64', changed((record) => record.writeUInt16LE(9, 10)), 'Deflate64'],
    ['a link', changed((record) => record.writeUInt16LE(0o120777, 40)), 'is a link'],
    ['a file that hides its size', changed((record) => record.writeUInt32LE(2, 24)), 'damaged'],
    [
      'a file twice',
      () => createZip({ ...COURSE, './modules/pricing/why.md': 'Or not.' }),
      'has this file twice',
    ],
    [
      'far too much in a small archive',
      changed((record) => record.writeUInt32LE(201 * MEGABYTE, 24)),
      'unpacks to more than 200 MB',
    ],
  ])('name the cause for %s', async (_, archive, cause) => {
    expect((await read(archive())).problems).toMatchObject([
      { message: expect.stringContaining(cause) },
    ]);
  });

  it('do not include a failure of the store that holds it', async () => {
    const stored = { size: 100, read: () => Promise.reject(new Error('No database')) };
    await expect(readArchive(stored, {})).rejects.toThrow('No database');
  });

  it(`are clear for any bytes (SEED=${SEED})`, () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 300 }), async (bytes) => {
        expect((await read(Buffer.from(bytes))).problems).toHaveLength(1);
        const files = { 'modules/pricing/quiz.yaml': bytes, 'modules/pricing/why.md': bytes };
        expect((await readWith(files, { encoding: 'UTF-8' })).problems).not.toEqual([]);
      }),
      { seed: SEED, numRuns: 60 },
    ));

  it(`leave no damage unnoticed (SEED=${SEED})`, async () => {
    const sound = createZip({
      ...COURSE,
      'modules/pricing/why.md': '![](a.png)',
      'modules/pricing/a.png': PNG,
    });
    const { modules } = await read(sound);
    const flips = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 4 });

    await fc.assert(
      fc.asyncProperty(flips, async (changes) => {
        const damaged = Buffer.from(sound);
        for (const [at, value] of changes) damaged[at] = value;
        const result = await read(damaged);
        const isNoticed = result.problems.length > 0 || result.skipped.length > 0;
        if (!isNoticed) expect(result.modules).toEqual(modules);
      }),
      { seed: SEED, numRuns: 200 },
    );
  });
});

describe('an exported module', () => {
  async function roundTrip(content, explanation = '') {
    const question = { question: 'Why?', options: ['1.50', 'no'], correctAnswer: 0, explanation };
    const sections = [{ title: 'Why', content }];
    const input = { title: '#1', content: { sections }, quiz: { questions: [question] } };
    const module = newModule('pricing', input, '');
    const picture = { owner: 'module-pricing', id: PNG_ID, type: 'image/png', name: 'a.png' };
    const entries = await moduleEntries(
      module,
      async ({ owner, fileId }) => owner === picture.owner && fileId === PNG_ID && picture,
    );

    const files = entries.map(([path, each]) => [path, typeof each === 'string' ? each : PNG]);
    const result = await read(createZip(Object.fromEntries(files)));
    expect(result).toMatchObject({ problems: [], encodings: [] });
    for (const { message } of result.skipped) expect(message).toContain('no such picture');
    expect(result.modules).toEqual([module]);
    return result;
  }

  it.each([' \n', `${'a'.repeat(120)}\r\n\n \nb`, '\u0001\u0085\u2028\ufeff"\\ 漢😀', '0x1'])(
    'comes back with the explanation %j',
    (explanation) => roundTrip('Because.', explanation),
  );

  it('comes back with a megabyte of pictures written into a lesson', () =>
    roundTrip(`![](data:image/png;base64,${'QUJD'.repeat(MEGABYTE / 4)})`));

  it('comes back with its pictures, and with addresses that were broken before', async () => {
    const { files } = await roundTrip(`![A](${LINK} "B") <img src='${LINK}'> ![](lost.png)`);
    expect(files).toMatchObject([{ id: PNG_ID }]);
  });

  it(`comes back with any text (SEED=${SEED})`, () => {
    const marks = fc.constantFrom(
      ...`![](|![a]|)|[a]: |\n|\n\n|\`|<img src=|"|<|>| |\x1b$B`.split('|'),
    );
    const parts = fc.array(fc.oneof(marks, fc.constantFrom(LINK, 'a.png', 'é', ': ', ' #1', ',0')));
    const text = parts.map((each) => `a${each.join('')}z`);
    return fc.assert(
      fc.asyncProperty(text, async (each) => void (await roundTrip(each, each))),
      { seed: SEED, numRuns: 60 },
    );
  });
});
