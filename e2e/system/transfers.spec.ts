import {
  readBody,
  Client,
  eventually,
  hasAccess,
  newEmail,
  PASSWORD,
  sampleSection,
  tokenIn,
} from '@academy/testing';
import { launchAcademy } from '@academy/testing/process';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { academyWithClock } from '../support/academy-with-clock';
import { loadedDataFolder } from '../support/loaded-data-folder';
import * as sample from '../support/sample-bodies';
import { COURSE_DIR } from '../support/tiny-course';
import { downloaded, filesIn, imported, sendFile, createZip } from '../support/transfers';

const CONTENT = 'services/catalogue/content';
const DAY = 24 * 60 * 60 * 1000;
const shipped = (path) => readFileSync(join(CONTENT, path));
const apply = true;

const first = academyWithClock();
let second, author, heir;

const exported = (admin) => downloaded(admin, '/api/admin/course.zip');
const upload = async (purpose, name, bytes) =>
  (await readBody(sendFile(author, 'uploads', bytes, { purpose, name }))).url;
const countSaves = () =>
  first.query("select count(*) from catalogue.events where type not like '%admin-acted%'");

beforeAll(async () => {
  // Passport keeps its strategies in a global, so one process serves only one academy at a time.
  second = await launchAcademy({ COURSE_DIR }, await loadedDataFolder(COURSE_DIR));
  [author, heir] = [await Client.admin(first.url), await Client.admin(second.url)];
});

afterAll(() => second.stop());

describe('an edited course', () => {
  const picture = shipped('modules/prompting/better-prompt.jpg');
  const video = shipped('modules/prompting/better-prompt.mp4');
  let module, archive;

  beforeAll(async () => {
    const imageUrl = await upload('artwork', 'cover.jpg', picture);
    const videoUrl = await upload('video', 'Cafe\u0301 talk.mp4', video);
    module = await author.createModule({
      title: 'No: "yes" # 1',
      description: 'Two\n\n  lines',
      objectives: ['true', '1.0', '- null'],
      imageUrl,
      videoUrl,
      videoThumbnail: imageUrl,
      captionsUrl: await upload('captions', `${'字'.repeat(150)}.vtt`, 'WEBVTT\n'),
      content: {
        sections: [
          { ...sampleSection('a'), content: `    Code\n\n![Sí, después](${imageUrl})` },
          { ...sampleSection('007'), content: '', keywords: 'one, two' },
          // A locked file is no picture, even where a lesson calls it one.
          { ...sampleSection('c'), content: videoUrl.replace('admin/uploads', 'files') },
        ],
      },
    });
    await author.editModule('counting', { status: 'draft', quiz: null });

    const gone = await author.createModule();
    for (const [title, moduleId] of [
      ['Prices', module.id],
      ['Costs', gone.id],
    ]) {
      const fileUrl = await upload('template', 'list.csv', title);
      await readBody(
        author.post('/api/admin/templates', { ...sample.template(), title, moduleId, fileUrl }),
      );
    }
    await readBody(author.delete(`/api/admin/modules/${gone.id}`));
    await readBody(author.post('/api/admin/tools', sample.tool()));
    await readBody(author.post('/api/admin/case-studies', sample.caseStudy()));
    await readBody(author.put('/api/admin/site/terms', sample.legalText()));
    const { brand, privacy } = await author.read('/api/site/texts');
    await readBody(author.put('/api/admin/site/privacy', { ...privacy, sample: false }));
    await readBody(author.put('/api/admin/site/brand', { ...brand, logoUrl: imageUrl }));

    archive = await exported(author);
  });

  it('changes nothing in the academy that it came from', async () => {
    const before = await countSaves();
    expect(await imported(author, 'course', archive, { apply })).toMatchObject({ changes: [] });
    expect(await countSaves()).toEqual(before);
  });

  it('leaves another academy as it was after a preview, and after a refusal', async () => {
    const before = await exported(heir);
    const { changes } = await imported(heir, 'course', archive);
    expect(changes).toContainEqual({
      kind: 'module',
      id: module.id,
      title: module.title,
      change: 'added',
    });
    expect(changes).toContainEqual(expect.objectContaining({ id: 'counting', change: 'changed' }));

    const broken = createZip({
      ...filesIn(archive),
      'site/faq.yaml': 'sample: true\nquestions: 3',
    });
    const { body } = await sendFile(heir, 'imports/course', broken, { apply }).expect(422);
    expect(body.fields).toEqual({ 'site/faq.yaml, line 2': expect.stringContaining('questions') });

    expect((await exported(heir)).equals(before)).toBe(true);
    await heir.get(module.imageUrl).expect(404);
  });

  it('comes out of another academy as it went in', async () => {
    await imported(heir, 'course', archive, { apply });

    expect((await exported(heir)).equals(archive)).toBe(true);
    expect(await heir.read(`/api/admin/modules/${module.id}`)).toEqual(module);
    const { brand, terms } = await author.read('/api/site/texts');
    expect(await heir.read('/api/site/texts')).toMatchObject({ brand, terms });
    expect((await downloaded(new Client(second.url), module.imageUrl)).equals(picture)).toBe(true);
    expect((await downloaded(heir, module.videoUrl)).equals(video)).toBe(true);
    for (const title of ['Prices', 'Costs']) {
      await heir
        .get(`/api/templates/${title.toLowerCase()}/file`)
        .expect(200, title)
        .expect('content-disposition', /"list.csv"/);
    }
  });

  it("brings a deleted module back with its learners' progress, and removes nothing", async () => {
    const learner = await Client.learner(first.url);
    await learner.complete(module.id, 'a');
    await readBody(author.delete(`/api/admin/modules/${module.id}`));
    const newer = await author.createModule();

    expect(await imported(author, 'course', archive, { apply })).toMatchObject({
      changes: [{ id: module.id, change: 'added' }],
    });
    expect(await learner.complete(module.id, 'c')).toMatchObject({ sectionsCompleted: [0, 2] });
    expect(await author.read(`/api/admin/modules/${newer.id}`)).toEqual(newer);
  });
});

describe('an import of an archive', () => {
  const picture = shipped('modules/prompting/better-prompt.jpg');
  const moduleFiles = (id, fields = 'status: draft') => ({
    [`${id}/module.yaml`]: `{ title: Talk, ${fields}, sections: [{ id: a, title: A }] }`,
    [`${id}/a.md`]: '![](../chart.jpg)',
    'chart.jpg': picture,
  });
  const count = async (rows) =>
    (await first.query(`select count(*)::int from catalogue.${rows}`))[0].count;
  const temporaryRows = () =>
    Promise.all(
      ['upload_pieces', 'imports', 'import_steps', "files where owner like 'import-%'"].map(count),
    );
  const NONE = [0, 0, 0, 0];

  async function withFailureAt(moduleId, work) {
    await first.query(
      `alter table catalogue.modules add constraint fails check (id <> '${moduleId}')`,
    );
    await work().finally(() => first.query('alter table catalogue.modules drop constraint fails'));
  }

  it("shows a paid lesson's picture only to those who may read the lesson", async () => {
    await imported(author, 'course', createZip(moduleFiles('paid', 'preview: false')), { apply });
    const { content } = await author.read('/api/admin/modules/paid');
    const [, link] = /\((.*)\)/.exec(content.sections[0].content);

    expect((await downloaded(author, link)).equals(picture)).toBe(true);
    await (await Client.learner(first.url)).get(link).expect(403);
    await new Client(first.url).get(link).expect(401);
    await author.delete('/api/admin/modules/paid').expect(204);
  });

  it('leaves nothing behind after a preview, a refusal or a failure', async () => {
    const files = { ...moduleFiles('one'), ...moduleFiles('two') };
    await imported(author, 'course', createZip(files));
    const broken = createZip({ ...files, 'two/a.md': '' });
    await sendFile(author, 'imports/course', broken, { apply }).expect(422);
    await withFailureAt('two', async () => {
      await sendFile(author, 'imports/course', createZip(files), { apply }).expect(500);
    });

    expect(await temporaryRows()).toEqual(NONE);
    expect(await count("files where owner = 'module-one'")).toBe(0);
    await author.get('/api/admin/modules/one').expect(404);
  });

  it('is stored as it arrives, and dropped when its sender breaks off', async () => {
    const headers = { cookie: author.cookie, 'content-type': 'application/octet-stream' };
    const sending = request(`${first.url}/api/admin/imports/course`, { method: 'POST', headers });
    sending.on('error', () => undefined).write(Buffer.alloc(2 * 1024 * 1024));

    await eventually(async () => expect(await count('upload_pieces')).toBe(2));
    sending.destroy();
    await eventually(async () => expect(await temporaryRows()).toEqual(NONE));
  });

  it('is dropped an hour after it was abandoned, and is in no backup meanwhile', async () => {
    await readBody(sendFile(author, 'imports/archives', 'The first part'));
    // As a process that was killed while it staged an import leaves them.
    const id = '00000000-0000-4000-8000-000000000000';
    await first.query('insert into catalogue.imports values ($1, $2)', [id, first.clock.now()]);
    await first.query("insert into catalogue.import_steps values ($1, 1, '{}')", [id]);
    await first.query(`insert into catalogue.files values ('import-${id}/public', 'a', 'b', 'c')`);
    expect(
      await first.query("select relpersistence from pg_class where relname = 'upload_pieces'"),
    ).toEqual([{ relpersistence: 'u' }]);

    first.clock.advance(DAY / 12);
    await eventually(async () => expect(await temporaryRows()).toEqual(NONE));
  });

  it('is finished by itself if it fails after its first transaction', async () => {
    const tools = Array.from({ length: 2 }, (_, index) => ({ ...sample.tool(), id: `t${index}` }));
    const long = Array.from({ length: 11 }, (_, index) => `s${index}`);
    const archive = createZip({
      'tools.yaml': JSON.stringify({ tools }),
      'a-long/module.yaml': JSON.stringify({
        title: 'More than one transaction takes',
        status: 'draft',
        sections: long.map((id) => ({ id, title: id })),
      }),
      ...Object.fromEntries(long.map((id) => [`a-long/${id}.md`, 'a'.repeat(100_000)])),
      ...moduleFiles('b-next'),
    });
    await withFailureAt('b-next', async () => {
      const { body } = await sendFile(author, 'imports/course', archive, { apply }).expect(503);
      expect(body.message).toContain('finished by itself');
    });

    first.clock.advance(60_000);
    await eventually(async () => expect(await temporaryRows()).toEqual(NONE));
    expect(await imported(author, 'course', archive)).toMatchObject({ changes: [], unchanged: 4 });
    expect(await count("files where owner = 'module-b-next'")).toBe(1);
  });
});

it('invites only new learners, and only if asked, with a link that lasts 14 days', async () => {
  const quiet = newEmail();
  const prompt = newEmail();
  const late = newEmail();
  const buildList = (...emails) => `Email,Name\n${emails.map((each) => `${each},Ana`).join('\n')}`;
  const choosePassword = ({ link }) => [
    '/api/auth/reset-password',
    { token: tokenIn(link), password: PASSWORD },
  ];
  await imported(author, 'learners', buildList(quiet));
  await imported(author, 'learners', buildList(quiet), { apply, invite: false });
  await imported(author, 'learners', buildList(quiet, prompt, late), { apply, access: true });

  const invitation = await first.awaitMail(prompt, /^Your account at AI Business Academy$/);
  const unused = await first.awaitMail(late, /^Your account/);
  expect(first.mail().filter(({ to }) => to === quiet)).toEqual([]);

  first.clock.advance(13 * DAY);
  const learner = await new Client(first.url).authenticate(...choosePassword(invitation));
  expect(learner.user).toMatchObject({ email: prompt, emailVerified: true });
  await eventually(async () => expect(await hasAccess(learner)).toBe(true));

  first.clock.advance(2 * DAY);
  await new Client(first.url).post(...choosePassword(unused)).expect(400);
});

it('keeps an account that registers during an import, and brings no erased one back', async () => {
  const joiner = newEmail();
  const other = newEmail();
  const leaver = await Client.learner(first.url);
  const emails = [joiner, other, leaver.user.email];
  const file = `Email,Name\n${emails.map((each) => `${each},Imported`).join('\n')}`;
  const findFirstNames = async (email) =>
    (await author.read(`/api/admin/users?search=${email}`)).map(({ firstName }) => firstName);

  // Until this is dropped, saving a batch fails at its last step.
  await first.query(`alter table accounts.learner_import_batches
    add constraint held check (learners is not null) not valid`);
  const { importId } = await imported(author, 'learners', file, {
    apply,
    access: true,
    wait: false,
  });
  const learner = await Client.learner(first.url, { email: joiner, firstName: 'Own' });
  const { link } = await first.awaitMail(joiner, /^Confirm/);
  await readBody(learner.post('/api/auth/verify-email', { token: tokenIn(link) }));
  await author.delete(`/api/admin/users/${leaver.user.id}`).expect(204);

  expect((await learner.read('/api/profile/data')).account.waitingImports).toEqual([
    { email: joiner, firstName: 'Imported', lastName: null, access: true },
  ]);
  expect(await author.read('/api/admin/imports/learners')).toMatchObject([
    { id: importId, total: 3, saved: 0 },
  ]);
  await first.query('alter table accounts.learner_import_batches drop constraint held');

  await eventually(async () => expect(await hasAccess(learner)).toBe(true));
  expect(await Promise.all(emails.map(findFirstNames))).toEqual([['Own'], ['Imported'], []]);
  expect(await author.read(`/api/admin/imports/learners/${importId}`)).toMatchObject({
    saved: 3,
    created: 1,
    existing: 1,
  });
});

describe('the largest module', () => {
  const sections = (count) =>
    Array.from({ length: count }, (_, index) => ({
      ...sampleSection(`s${index}`),
      content: ['漢字', '😀', '"', '\u0001', 'ab'].map((run) => run.repeat(12_500)).join(''),
    }));
  const quiz = { questions: [{ question: '何?', options: ['一', '二'], correctAnswer: 0 }] };
  /** As Python's and PHP's encoders write it. */
  const escaped = (body) =>
    JSON.stringify(body).replace(
      /[\u0080-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );

  it('is refused with one section more, by the API and in an archive', async () => {
    const more = sections(63);
    const { body } = await author
      .post('/api/admin/modules', { title: 'Larger', content: { sections: more } })
      .expect(400);
    expect(body.fields.content).toContain('at most 15 MB');

    const archive = createZip({
      'modules/larger/module.yaml': JSON.stringify({
        title: 'Larger',
        sections: more.map(({ id, title }) => ({ id, title })),
      }),
      ...Object.fromEntries(more.map(({ id, content }) => [`modules/larger/${id}.md`, content])),
    });
    expect((await imported(author, 'course', archive)).problems).toEqual([
      { file: 'modules/larger', line: null, message: expect.stringContaining('at most 15 MB') },
    ]);
  });

  it('is not waited for from anyone but an admin', async () => {
    const announce = (client) =>
      client.post('/api/admin/modules').type('json').set('content-length', '50000000').send('{');
    await announce(new Client(first.url)).expect(401);
    await announce(await Client.learner(first.url)).expect(403);
  });

  // Last, so that the academies stop without first working off all that this sets going.
  it('is saved, published, saved again, exported and imported whole', async () => {
    const body = { title: 'Largest', content: { sections: sections(62) }, quiz };
    const module = await readBody(author.post('/api/admin/modules', body));
    const path = `/api/admin/modules/${module.id}`;
    await eventually(async () => expect(await first.backlog()).toBe(0), 60_000);
    await author.complete(module.id, 's61');
    await author.send('put', path, escaped(await author.read(path))).expect(200);

    await imported(heir, 'course', await exported(author), { apply });
    expect(isDeepStrictEqual(await heir.read(path), module)).toBe(true);

    const questions = Array.from(
      { length: 40 },
      (_, n) => `${n}${'漢'.repeat(1990)},${'字'.repeat(1000)},b,A`,
    );
    const file = ['Question,Option A,Option B,Answer', ...questions].join('\n');
    expect((await imported(author, `questions/${module.id}`, file)).problems).toEqual([
      { line: null, message: expect.stringContaining('at most 15 MB') },
    ]);
    await author.delete(path).expect(204);
  });
});
