import {
  bodyOf,
  Client,
  eventually,
  hasAccess,
  newEmail,
  PASSWORD,
  sampleSection,
  tokenIn,
} from '@academy/testing';
import { launchAcademy } from '@academy/testing/process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { academyWithClock } from '../support/academy-with-clock';
import * as sample from '../support/sample-bodies';
import { downloaded, filesIn, imported, sendFile, zipOf } from '../support/transfers';

const CONTENT = 'services/catalogue/content';
const DAY = 24 * 60 * 60 * 1000;
const shipped = (path) => readFileSync(join(CONTENT, path));
const apply = true;

const first = academyWithClock();
let second, author, heir;

const exported = (admin) => downloaded(admin, '/api/admin/course.zip');
const upload = async (purpose, name, bytes) =>
  (await bodyOf(sendFile(author, 'uploads', bytes, { purpose, name }))).url;
const countSaves = () =>
  first.query("select count(*) from catalogue.events where type not like '%admin-acted%'");

beforeAll(async () => {
  second = await launchAcademy();
  [author, heir] = [await Client.admin(first.url), await Client.admin(second.url)];
});

afterAll(() => second.stop());

describe('the shipped course', () => {
  const paths = readdirSync(CONTENT, { recursive: true })
    .filter((path) => statSync(join(CONTENT, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'));

  it('is exported as the files that it was read from', async () => {
    const files = filesIn(await exported(author));

    expect(Object.keys(files).sort()).toEqual(paths.toSorted());
    for (const path of paths) {
      if (path.endsWith('.yaml')) {
        expect(parse(String(files[path]))).toMatchObject(parse(String(shipped(path))));
      } else {
        expect({ path, isSame: files[path].equals(shipped(path)) }).toEqual({ path, isSame: true });
      }
    }
  });

  it('is no change when its folder is zipped and imported', async () => {
    const archive = zipOf(Object.fromEntries(paths.map((at) => [`content/${at}`, shipped(at)])));
    expect(await imported(author, 'course', archive)).toMatchObject({ problems: [], changes: [] });
  });
});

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
    await author.editModule('agents', { status: 'draft', quiz: null });

    const gone = await author.createModule();
    for (const [title, moduleId] of [
      ['Prices', module.id],
      ['Costs', gone.id],
    ]) {
      const fileUrl = await upload('template', 'list.csv', title);
      await bodyOf(
        author.post('/api/admin/templates', { ...sample.template(), title, moduleId, fileUrl }),
      );
    }
    await bodyOf(author.delete(`/api/admin/modules/${gone.id}`));
    await bodyOf(author.post('/api/admin/tools', sample.tool()));
    await bodyOf(author.post('/api/admin/case-studies', sample.caseStudy()));
    await bodyOf(author.put('/api/admin/site/terms', sample.legalText()));
    const { brand, privacy } = await author.read('/api/site/texts');
    await bodyOf(author.put('/api/admin/site/privacy', { ...privacy, sample: false }));
    await bodyOf(author.put('/api/admin/site/brand', { ...brand, logoUrl: imageUrl }));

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
    expect(changes).toContainEqual(expect.objectContaining({ id: 'agents', change: 'changed' }));

    const broken = zipOf({ ...filesIn(archive), 'site/faq.yaml': 'sample: true\nquestions: 3' });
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
    await bodyOf(author.delete(`/api/admin/modules/${module.id}`));
    const newer = await author.createModule();

    expect(await imported(author, 'course', archive, { apply })).toMatchObject({
      changes: [{ id: module.id, change: 'added' }],
    });
    expect(await learner.complete(module.id, 'c')).toMatchObject({ sectionsCompleted: [0, 2] });
    expect(await author.read(`/api/admin/modules/${newer.id}`)).toEqual(newer);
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

  it('is saved, published, saved again, exported and imported whole', async () => {
    const body = { title: 'Largest', content: { sections: sections(62) }, quiz };
    const module = await bodyOf(author.post('/api/admin/modules', body));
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

  it('is refused with one section more, by the API and in an archive', async () => {
    const more = sections(63);
    const { body } = await author
      .post('/api/admin/modules', { title: 'Larger', content: { sections: more } })
      .expect(400);
    expect(body.fields.content).toContain('at most 15 MB');

    const archive = zipOf({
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
});

it('invites only new learners, and only if asked, with a link that lasts 14 days', async () => {
  const [quiet, prompt, late] = [newEmail(), newEmail(), newEmail()];
  const listOf = (...emails) => `Email,Name\n${emails.map((each) => `${each},Ana`).join('\n')}`;
  const choosePassword = ({ link }) => [
    '/api/auth/reset-password',
    { token: tokenIn(link), password: PASSWORD },
  ];
  await imported(author, 'learners', listOf(quiet));
  await imported(author, 'learners', listOf(quiet), { apply, invite: false });
  await imported(author, 'learners', listOf(quiet, prompt, late), { apply, access: true });

  const invitation = await first.awaitMail(prompt, /^Your account at AI Business Academy$/);
  const unused = await first.awaitMail(late, /^Your account/);
  expect(first.mail().filter(({ to }) => to === quiet)).toEqual([]);

  first.clock.advance(13 * DAY);
  const learner = await new Client(first.url).enter(...choosePassword(invitation));
  expect(learner.user).toMatchObject({ email: prompt, emailVerified: true });
  await eventually(async () => expect(await hasAccess(learner)).toBe(true));

  first.clock.advance(2 * DAY);
  await new Client(first.url).post(...choosePassword(unused)).expect(400);
});
