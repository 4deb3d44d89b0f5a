import { readBody, Client } from '@academy/testing';
import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { downloaded, filesIn, imported, sendFile, createZip } from '../support/transfers';

const url = process.env.ACADEMY_URL;
const MEGABYTE = 1024 * 1024;
const PICTURE = readFileSync('services/catalogue/content/modules/prompting/better-prompt.jpg');
const apply = true;
let admin, id, video, archive;

beforeAll(async () => {
  admin = await Client.admin(url);
});

beforeEach(() => {
  id = randomUUID();
  video = Buffer.concat([Buffer.from('\0\0\0\x18ftypmp42'), randomBytes(2 * MEGABYTE)]);
  archive = createZip({
    [`${id}/module.yaml`]:
      '{ title: Talk, status: draft, moduleNumber: 90, videoUrl: talk.mp4, sections: [{ id: a, title: A }] }',
    [`${id}/a.md`]: 'Listen.\n\n![](chart.jpg)',
    [`${id}/chart.jpg`]: PICTURE,
    [`${id}/talk.mp4`]: video,
    [`${id}/desktop.ini`]: '[.ShellClassInfo]',
  });
});

afterEach(() => admin.delete(`/api/admin/modules/${id}`));

const sendFirst = async (part) =>
  `/api/admin/imports/archives/${(await readBody(sendFile(admin, 'imports/archives', part))).id}`;
const sendRest = (path, position) =>
  admin
    .put(path)
    .query({ position })
    .type('application/octet-stream')
    .send(archive.subarray(position));

it('takes an archive of several pieces, and gives its files back', async () => {
  expect(await imported(admin, 'course', archive, { apply })).toMatchObject({
    changes: [{ kind: 'module', id, change: 'added' }],
    skipped: [],
    unchanged: 0,
  });
  const files = filesIn(await downloaded(admin, '/api/admin/course.zip'));
  const [, picture] = /!\[\]\((.*)\)/.exec(files[`modules/${id}/a.md`]);
  expect(files[`modules/${id}/talk.mp4`].equals(video)).toBe(true);
  expect(files[`modules/${id}/${picture}`].equals(PICTURE)).toBe(true);
});

it('previews and applies an archive that was sent once, in parts', async () => {
  const path = await sendFirst(archive.subarray(0, MEGABYTE));
  expect((await readBody(admin.post(path))).problems[0].message).toContain('cut short');

  await sendRest(path, MEGABYTE + 1).expect(400);
  await sendRest(path, 2 * MEGABYTE).expect(204);
  expect((await admin.post(path).expect(404)).body.code).toBe('upload_gone');
  await sendRest(path, MEGABYTE).expect(204);
  expect(await readBody(admin.post(path))).toMatchObject({ applied: false, changes: [{ id }] });
  await admin.get(`/api/admin/modules/${id}`).expect(404);

  const confirm = () => admin.post(path).query({ apply }).set('Idempotency-Key', id);
  const [first, repeat] = await Promise.all([readBody(confirm()), readBody(confirm())]);
  expect(first).toMatchObject({ applied: true, changes: [{ id, change: 'added' }] });
  expect([repeat, await readBody(confirm())]).toEqual([first, first]);
  await admin.post(path).expect(404);
});

it('discards an archive that was sent', async () => {
  const path = await sendFirst(archive);
  await admin.delete(path).expect(204);
  await admin.post(path).expect(404);
});

it('applies an archive once for an Idempotency-Key, and no other archive with it', async () => {
  const send = (file) =>
    sendFile(admin, 'imports/course', file, { apply }).set('Idempotency-Key', id);
  const first = await readBody(send(archive));
  await admin.editModule(id, { title: 'Edited since' });

  expect(await readBody(send(archive))).toEqual(first);
  expect((await admin.read(`/api/admin/modules/${id}`)).title).toBe('Edited since');
  expect((await send('Other bytes').expect(422)).body.code).toBe('idempotency_key_reused');
});
