import { buy, Client, eventually, sampleSection } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as sample from '../support/sample-bodies';

const url = process.env.ACADEMY_URL;
const shipped = (path) => readFileSync(`services/catalogue/content/${path}`);
const readBytes = async (request) => (await request.responseType('blob')).body;
const search = (client, words) => client.read(`/api/search?q=${encodeURIComponent(words)}`);
let admin, browser, buyer;

beforeAll(async () => {
  admin = await Client.admin(url);
  [browser, buyer] = [await Client.learner(url), await Client.learner(url)];
  await buy(buyer);
});

describe('templates', () => {
  const FILE = '/api/templates/prompt-library/file';

  it('are listed for everyone, and given only to those with access', async () => {
    const locks = async (client) => (await client.read('/api/templates')).map((t) => t.locked);
    expect(new Set(await locks(browser))).toEqual(new Set([true]));
    expect(new Set(await locks(buyer))).toEqual(new Set([false]));
    expect((await browser.get(FILE).expect(403)).body.code).toBe('access_required');
  });

  it('arrive whole, under their own name', async () => {
    const disposition = /^attachment; filename="?prompt-library\.docx"?$/;
    const bytes = await readBytes(buyer.get(FILE).expect('content-disposition', disposition));
    expect(bytes.equals(shipped('templates/prompt-library.docx'))).toBe(true);
  });
});

describe("a module's video", () => {
  const video = shipped('modules/prompting/better-prompt.mp4');
  let videoUrl;

  beforeAll(async () => {
    ({ videoUrl } = await buyer.read('/api/modules/prompting'));
  });

  it('is served in ranges', async () => {
    const part = buyer.get(videoUrl).set('range', 'bytes=100-199').expect(206);
    part.expect('content-range', `bytes 100-199/${video.length}`);
    expect(await readBytes(part)).toEqual(video.subarray(100, 200));
    await buyer.get(videoUrl).set('range', `bytes=${video.length}-`).expect(416);
  });

  it('is locked with its module, and cannot be had through a free one', async () => {
    await browser.get(videoUrl).expect(403);
    await browser.get(videoUrl.replace('prompting', 'how-ai-works')).expect(404);
  });
});

describe('search', () => {
  it('finds a section despite a slip, and shows its text only to those with access', async () => {
    const [open] = (await search(buyer, 'lifetime valeu')).lessons;
    expect(open).toMatchObject({ moduleId: 'retention-and-lifetime-value', locked: false });
    expect(open.excerpt).toMatch(/lifetime/i);

    const [locked] = (await search(browser, 'lifetime valeu')).lessons;
    expect(locked).toEqual({ ...open, locked: true, excerpt: null, passage: undefined });
  });

  it('finds tools', async () => {
    expect((await search(browser, 'a/b test')).tools[0].url).toBe('/ab-test-optimizer');
  });

  it('finds Łódź, Straße and 留存 as they are typed, and a section or tool by its keyword', async () => {
    const sections = Object.entries({
      a: 'A shop in Łódź.',
      b: 'Die Straße.',
      c: '提高客户留存率',
    }).map(([id, content]) => ({ ...sampleSection(id), content }));
    sections.push({ ...sampleSection('d'), keywords: 'GDPR, DSGVO' });
    const { id } = await admin.createModule({ content: { sections }, quiz: null });

    for (const [words, sectionId] of Object.entries({
      Lodz: 'a',
      Strasse: 'b',
      留存: 'c',
      GDPR: 'd',
    })) {
      const { lessons } = await search(buyer, words);
      expect(lessons).toContainEqual(expect.objectContaining({ moduleId: id, sectionId }));
    }
    const { tools } = await search(browser, 'logo');
    expect(tools.map(({ keywords }) => keywords)).toContainEqual(expect.stringMatching(/logos/));
    await admin.delete(`/api/admin/modules/${id}`).expect(204);
  });

  it('follows edits, and finds neither drafts nor quizzes', async () => {
    const content = { sections: [{ ...sampleSection('a'), content: 'A **quokka** appears.' }] };
    const { id } = await admin.createModule({ content, quiz: null });
    expect((await search(browser, 'quokka')).lessons).toMatchObject([
      { moduleId: id, sectionId: 'a', excerpt: 'A quokka appears.' },
    ]);

    const questions = [{ question: 'Quokka?', options: ['Quokka', 'No'], correctAnswer: 0 }];
    await admin.createModule({ quiz: { questions } });
    await admin.editModule(id, { status: 'draft' });
    expect((await search(browser, 'quokka')).lessons).toEqual([]);
  });

  it.each(['', 'q=', 'q=a%00', 'q=a&q=b', `q=${'x'.repeat(201)}`])(
    'names what is wrong with the query (%#)',
    async (query) => {
      expect((await browser.get(`/api/search?${query}`).expect(400)).body.fields.q).toBeDefined();
    },
  );

  it.each(['the', '***', '(((', '日本語'])('answers %s with nothing', async (words) => {
    expect(await search(browser, words)).toEqual({ lessons: [], tools: [] });
  });
});

it('an admin adds and deletes a tool', async () => {
  const id = randomUUID();
  const listed = async () => (await browser.read('/api/ai-tools')).find((each) => each.id === id);

  await admin.put(`/api/admin/tools/${id}`, sample.tool()).expect(200);
  await eventually(async () =>
    expect(await listed()).toEqual({ id, ...sample.tool(), isExternal: true }),
  );
  await admin.delete(`/api/admin/tools/${id}`).expect(204);
  await eventually(async () => expect(await listed()).toBeUndefined());
});

it('the featured case study leads to its whole text', async () => {
  const featured = await browser.read('/api/featured-case-study');
  expect(await browser.read(`/api/case-studies/${featured.id}`)).toEqual({
    ...featured,
    content: shipped(`case-studies/${featured.id}.md`).toString().trimEnd(),
  });
});
