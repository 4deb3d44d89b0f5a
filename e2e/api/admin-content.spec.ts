import { announcing, buy, Client, eventually, sampleSections } from '@academy/testing';
import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as sample from '../support/sample-bodies';

const url = process.env.ACADEMY_URL;
const MEGABYTE = 1024 * 1024;
const shipped = (path) => readFileSync(`services/catalogue/content/${path}`);
const readBytes = async (request) => (await request.responseType('blob')).body;
const visitor = new Client(url);
let admin, browser, buyer;

const upload = (purpose, name, bytes, client = admin) =>
  client
    .post(`/api/admin/uploads?${new URLSearchParams({ purpose, name })}`)
    .type('application/octet-stream')
    .send(bytes);
const uploaded = async (...file) => (await upload(...file).expect(201)).body;

beforeAll(async () => {
  admin = await Client.admin(url);
  [browser, buyer] = [await Client.learner(url), await Client.learner(url)];
  await buy(buyer);
});

it.each([
  ['passingScore', 800],
  ['passingScore', 7.5],
  ['passingScore', '70'],
  ['timeLimit', 0],
  ['timeLimit', null],
])('refuses a quiz whose %s is %j, and saves nothing', async (field, value) => {
  const module = await admin.createModule({ status: 'draft' });
  const path = `/api/admin/modules/${module.id}`;
  const { body } = await admin
    .put(path, { title: 'Renamed', quiz: { [field]: value } })
    .expect(400);

  expect(Object.keys(body.fields)).toEqual([`quiz.${field}`]);
  expect(await admin.read(path)).toEqual(module);
});

it('orders modules wholly or not at all', async () => {
  const ids = [];
  for (const moduleNumber of [61, 62, 62]) {
    ids.push((await admin.createModule({ moduleNumber, status: 'draft' })).id);
  }
  const listed = async () =>
    (await admin.read('/api/admin/modules')).map(({ id }) => id).filter((id) => ids.includes(id));
  const moduleIds = ids.toReversed();

  await admin.put('/api/admin/module-order', { moduleIds: [...moduleIds, 'gone'] }).expect(404);
  expect(await listed()).toEqual(ids);
  await admin.put('/api/admin/module-order', { moduleIds }).expect(204);
  expect(await listed()).toEqual(moduleIds);
});

it('restores an old version as a new one, with its ids, and keeps the module a draft', async () => {
  const first = await admin.createModule({ moduleNumber: 40 });
  const versions = `/api/admin/modules/${first.id}/versions`;
  await admin.editModule(first.id, {
    title: 'Second',
    status: 'draft',
    content: sampleSections('x'),
  });

  expect(await admin.read(versions)).toMatchObject([
    { version: 2, title: 'Second', status: 'draft', editorId: admin.user.id },
    { version: 1, author: 'admin', editorName: expect.stringContaining('Admin') },
  ]);
  expect(await admin.read(`${versions}/1`)).toEqual(first);
  await admin.get(`${versions}/3`).expect(404);

  const restore = (body) => admin.post(`${versions}/1/restore`, body);
  expect((await restore({ version: '2' }).expect(400)).body.fields.version).toBeDefined();
  expect((await restore({ version: 1 }).expect(409)).body.code).toBe('stale_version');
  await restore({ version: 2 }).expect(200, { ...first, version: 3, status: 'draft' });
});

it('keeps a category, once, and removes it only when no module has it', async () => {
  const name = `R&D / ${randomUUID()}`;
  const address = `/api/admin/categories?${new URLSearchParams({ name })}`;
  const listed = async () =>
    (await admin.read('/api/admin/categories')).filter((each) => each.name === name);

  const adding = [name, ` ${name} `].map((each) =>
    admin.post('/api/admin/categories', { name: each }),
  );
  expect((await Promise.all(adding)).map(({ status }) => status).sort()).toEqual([201, 409]);

  const { id } = await admin.createModule({ category: name.toUpperCase(), status: 'draft' });
  expect(await listed()).toEqual([{ name, moduleCount: 1 }]);
  await admin.delete(address).expect(409);
  await admin.delete(`/api/admin/modules/${id}`).expect(204);
  await admin.delete(address).expect(204);
  expect(await listed()).toEqual([]);
});

it('gives new tools of one name an id each', async () => {
  const tool = { ...sample.tool(), name: `Été ${randomUUID()}` };
  const answers = await Promise.all(
    [1, 2].map(() => admin.post('/api/admin/tools', tool).expect(201)),
  );
  const id = tool.name.replace('Été ', 'ete-');

  expect(answers.map(({ body }) => body.id).sort()).toEqual([id, `${id}-2`]);
  const { tools } = await admin.read('/api/admin/resources');
  expect(tools.filter(({ name }) => name === tool.name)).toHaveLength(2);
});

describe('uploads', () => {
  const picture = shipped('modules/prompting/better-prompt.jpg');

  it('shows artwork to anyone, as what it really is', async () => {
    const file = await uploaded('artwork', 'cover.png', picture);
    expect(file).toMatchObject({ name: 'cover.jpg', size: picture.length });
    const bytes = await readBytes(visitor.get(file.url).expect('content-type', 'image/jpeg'));
    expect(bytes.equals(picture)).toBe(true);
  });

  it("carries the largest video whole, and puts it under its module's lock", async () => {
    const start = shipped('modules/prompting/better-prompt.mp4').subarray(0, 1000);
    const video = Buffer.concat([start, randomBytes(20 * MEGABYTE - start.length)]);
    const file = await uploaded('video', 'talk.mp4', video);
    await buyer.get(file.url).expect(403);
    await visitor.get(`/api/files/${file.id}`).expect(404);

    const { id, videoUrl } = await admin.createModule({
      videoUrl: file.url,
      preview: false,
      status: 'draft',
    });
    await buyer.get(videoUrl).expect(404);
    expect((await readBytes(admin.get(videoUrl))).equals(video)).toBe(true);

    await admin.editModule(id, { status: 'published', videoUrl: file.url });
    await eventually(() => browser.get(videoUrl).expect(403));
    await eventually(async () => {
      const part = buyer.get(videoUrl).set('range', `bytes=${MEGABYTE - 5}-${MEGABYTE + 4}`);
      expect(await readBytes(part.expect(206))).toEqual(video.subarray(MEGABYTE - 5, MEGABYTE + 5));
    });

    // Otherwise every later export of the course would carry the video.
    await admin.delete(`/api/admin/modules/${id}`).expect(204);
  });

  it('makes a template of a file, which an edit keeps or replaces', async () => {
    const details = { title: 'Price list', description: 'About' };
    const fileUrl = async (name) => (await uploaded('template', name, Buffer.from(name))).url;
    for (const link of [
      undefined,
      'https://example.com/a.pdf',
      `/api/admin/uploads/${'0'.repeat(64)}`,
    ]) {
      const { body } = await admin
        .post('/api/admin/templates', { ...details, fileUrl: link })
        .expect(400);
      expect(body.fields.fileUrl).toBeDefined();
    }

    const {
      body: { id },
    } = await admin
      .post('/api/admin/templates', { ...details, fileUrl: await fileUrl('old.csv') })
      .expect(201);
    const downloads = (name) =>
      eventually(() =>
        buyer
          .get(`/api/templates/${id}/file`)
          .expect(200, name)
          .expect('content-disposition', new RegExp(name)),
      );

    await admin.put(`/api/admin/templates/${id}`, { ...details, title: 'Prices' }).expect(200);
    await downloads('old.csv');
    await admin
      .put(`/api/admin/templates/${id}`, { ...details, fileUrl: await fileUrl('new.txt') })
      .expect(200);
    await downloads('new.txt');
    await browser.get(`/api/templates/${id}/file`).expect(403);
  });

  it('says why a file is refused', async () => {
    const problem = async (request, status) => (await request.expect(status)).body.message;

    expect(await problem(upload('logo', 'a.png', Buffer.from('<svg/>')), 400)).toMatch(/PNG/);
    expect(await problem(upload('logo', 'a.png', Buffer.alloc(0)), 400)).toMatch(/empty/);
    expect(await problem(upload('avatar', 'a.jpg', picture), 400)).toMatch(/^purpose/);
    expect(await problem(upload('logo', 'a.jpg', picture).type('jpg'), 415)).toMatch(/octet/);
    const announced = upload('logo', 'a.jpg', Buffer.from('a')).set(announcing(3_000_000));
    expect(await problem(announced, 413)).toMatch(/2 MB/);
    await upload('logo', 'a.jpg', Buffer.from('a'), buyer).expect(403);
  });

  it('stops reading a file that is too large, though it did not say its length', async () => {
    const response = await fetch(`${url}/api/admin/uploads?purpose=captions&name=a.vtt`, {
      method: 'POST',
      headers: { cookie: admin.cookie, 'content-type': 'application/octet-stream' },
      body: new Blob([Buffer.alloc(MEGABYTE + 1)]).stream(),
      duplex: 'half',
    });
    expect(await response.json()).toMatchObject({ statusCode: 413, code: 'too_large' });
  });
});
