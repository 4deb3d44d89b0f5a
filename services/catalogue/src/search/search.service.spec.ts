import { NoticeChannel } from '@academy/platform';
import { eventually, sampleSection, silentLog } from '@academy/testing';
import { jest } from '@jest/globals';
import MiniSearch from 'minisearch';
import { SearchService } from './search.service';

const add = jest.spyOn(MiniSearch.prototype, 'add');
const notices = new NoticeChannel();
let course, tools, read, index;

const buildModule = (id) => ({
  id,
  courseId: 'main',
  version: 1,
  status: 'published',
  title: `Module ${id}`,
  preview: false,
  content: { sections: ['a', 'b', 'c'].map(sampleSection) },
});
const edit = (position, changes) =>
  Object.assign(course[position], changes, { version: course[position].version + 1 });
const rewrite = (position, content) =>
  edit(position, {
    content: { sections: [sampleSection('a'), { ...sampleSection('b'), content }] },
  });
const search = (
  q,
  { id = 'main', courseIds = ['main'], lockedModuleIds = [], tools = true } = {},
) =>
  index.search(
    { q, course: { id, status: 'published', access: 'paid', extras: { tools } }, lockedModuleIds },
    { courseIds, taughtCourseIds: [] },
  );
const found = async (query) =>
  (await search(query)).exact.map((hit) => `${hit.moduleId}/${hit.sectionId}`);
const indexed = () => add.mock.calls.map(([{ id }]) => id);

function start() {
  course = Array.from({ length: 30 }, (_, number) => buildModule(`m${number}`));
  tools = [{ id: 'anvil', name: 'Anvil', category: 'crm', description: 'Counts anvils' }];
  read = [];
  const modules = {
    listPublishedVersions: async (courseId) =>
      structuredClone(
        course.filter((each) => each.courseId === courseId && each.status === 'published'),
      ),
    async findById(id) {
      read.push(id);
      return structuredClone(course.find((module) => module.id === id));
    },
  };
  index = new SearchService(
    modules,
    { listTools: async () => structuredClone(tools) },
    notices,
    silentLog,
  );
  add.mockClear();
}

afterEach(() => index.onModuleDestroy());

it('indexes from the start, and lets other work run after each section', async () => {
  start();
  const perTurn = [];
  index.onApplicationBootstrap();
  for (let done = 0; done < 91; done = indexed().length) {
    await new Promise(setImmediate);
    perTurn.push(indexed().length - done);
  }
  expect(Math.max(...perTurn)).toBe(1);
});

it('indexes once for searches that come together', async () => {
  start();
  const answers = await Promise.all([found('m29'), found('m29')]);
  expect(answers).toEqual(Array(2).fill(['m29/a', 'm29/b', 'm29/c']));
  expect(indexed()).toHaveLength(91);
});

describe('after an edit', () => {
  beforeEach(async () => {
    start();
    await found('lesson');
    add.mockClear();
    read.length = 0;
  });

  it('reads one module, and indexes the section that changed', async () => {
    rewrite(7, 'Sourdough needs time.');
    expect(await found('sourdough')).toEqual(['m7/b']);
    expect({ read, indexed: indexed() }).toEqual({ read: ['m7'], indexed: ['m7/b'] });
    expect(await found('m7')).toEqual(['m7/a', 'm7/b']);
  });

  it('does not wait for a search to index it', async () => {
    index.onApplicationBootstrap();
    await found('lesson');
    rewrite(7, 'Sourdough needs time.');
    notices.send(null, { type: 'modules' });
    await eventually(() => expect(indexed()).toEqual(['m7/b']));
  });

  it('indexes nothing for a change of the lock, and obeys it', async () => {
    edit(7, { preview: true });
    const [hit] = (await search('m7', { courseIds: [] })).exact;
    expect(hit).toMatchObject({ locked: false, excerpt: 'Lesson text of a.' });
    expect(indexed()).toEqual([]);
  });

  it('finds a section and a tool by keywords that were added', async () => {
    edit(7, { content: { sections: [{ ...sampleSection('a'), keywords: 'privacy, GDPR' }] } });
    tools = [{ ...tools[0], keywords: 'logos, banners' }];
    expect(await found('gdpr')).toEqual(['m7/a']);
    expect((await search('logo')).tools).toEqual(tools);
  });

  it('quotes nothing of a course that the learner has not bought, or that the gateway locks', async () => {
    edit(7, { courseId: 'cakes' });
    const locked = { locked: true, excerpt: null };
    expect((await search('m7', { id: 'cakes' })).exact).toMatchObject(Array(3).fill(locked));
    expect((await search('m8', { lockedModuleIds: ['m8'] })).exact[0]).toMatchObject(locked);
  });

  it('tells a section that has the words side by side from one that has them apart', async () => {
    rewrite(3, 'A starter is not yet sourdough. Feed the starter daily, and the sourdough rises.');
    rewrite(7, 'Keep your sourdough starter warm, and it will be ready by the next morning.');
    expect(await search('sourdough start')).toMatchObject({
      exact: [{ moduleId: 'm7', passage: { from: 'Keep your sourdough starter warm, and' } }],
      loose: [{ moduleId: 'm3' }],
    });
  });

  it('finds no tool in a course that has them switched off', async () => {
    expect((await search('anvils', { tools: false })).tools).toEqual([]);
  });

  it('indexes only the tool that changed', async () => {
    tools = [{ ...tools[0], id: 'forge', name: 'Forge' }];
    expect((await search('anvils')).tools).toEqual(tools);
    expect({ read, indexed: indexed() }).toEqual({ read: [], indexed: ['forge'] });
  });

  it.each([
    ['rewritten', () => rewrite(7, 'Rye.')],
    ['made a draft', () => edit(7, { status: 'draft' })],
    ['moved to another course', () => edit(7, { courseId: 'cakes' })],
    ['deleted', () => course.splice(7, 1)],
  ])('does not find text that was %s', async (_, withdraw) => {
    rewrite(7, 'Sourdough needs time.');
    await found('sourdough');
    withdraw();
    expect(await found('sourdough')).toEqual([]);
  });

  it('gives equal hits in the order of the course, whichever was edited last', async () => {
    for (const position of [9, 2]) {
      rewrite(position, 'Sourdough needs time.');
      await found('sourdough');
    }
    expect(await found('sourdough')).toEqual(['m2/b', 'm9/b']);
  });
});
