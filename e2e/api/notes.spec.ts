import { Client, eventually, PASSWORD, readBody } from '@academy/testing';

const url = process.env.ACADEMY_URL;
const highlight = { exact: 'the Café’s margin', prefix: 'Work out ', suffix: ' first.' };
let admin, learner, module, path;

const add = (note) => readBody(learner.post(path, note));
const list = (query = '') => learner.read(`/api/notes${query}`);
const pathIn = ({ id, content }) => `/api/modules/${id}/sections/${content.sections[0].id}/notes`;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
  module = await admin.createModule();
  path = pathIn(module);
});

it('keeps a highlight, a note or both, oldest first, and the same one once', async () => {
  const notes = [
    await add({ highlight }),
    await add({ text: ' Ask ' }),
    await add({ highlight, text: 'Ask' }),
  ];
  expect(notes).toMatchObject([
    { moduleId: module.id, courseId: 'main', highlight, text: '', version: 1 },
    { highlight: null, text: 'Ask' },
    { highlight, text: 'Ask' },
  ]);

  expect([await add({ highlight }), await add({ text: 'Ask' })]).toEqual(notes.slice(0, 2));
  expect(await list()).toEqual(notes);
  expect(await list(`?moduleId=${module.id}`)).toEqual(notes);
  expect(await list('?moduleId=another')).toEqual([]);
  expect(await list('?courseId=another')).toEqual([]);
});

it('shows a note to nobody else, not even an admin', async () => {
  const note = await add({ text: 'Mine' });

  for (const other of [await Client.learner(url), admin]) {
    expect(await other.read(`/api/notes?moduleId=${module.id}`)).toEqual([]);
    await other.put(`/api/notes/${note.id}`, { text: 'Theirs' }).expect(404);
    await other.delete(`/api/notes/${note.id}`).expect(404);
  }
  expect(await list()).toEqual([note]);
});

it('searches notes and quotations for every word, without case or accents', async () => {
  const quoted = await add({ highlight, text: 'Ask Søren' });
  const plain = await add({ text: 'cafe prices are 100% up' });
  const search = (words) => list(`?search=${encodeURIComponent(words)}`);

  expect(await search('CAFÉ')).toEqual([quoted, plain]);
  expect(await search("soren cafe's")).toEqual([quoted]);
  expect(await search('%')).toEqual([plain]);
  expect(await search('first')).toEqual([]);
});

it('refuses a change from a stale tab, but not the repeat of a change', async () => {
  const { id } = await add({ text: 'One' });
  const change = (text) => learner.put(`/api/notes/${id}`, { text, version: 1 });

  await change('Two').expect(200);
  await change('Two').expect(200);
  expect((await change('Three').expect(409)).body.code).toBe('stale_version');
  expect(await list()).toMatchObject([{ text: 'Two', version: 2 }]);

  await learner.delete(`/api/notes/${id}`).expect(204);
  expect(await list()).toEqual([]);
});

it('keeps a note when its section and then its module are removed', async () => {
  const note = await add({ highlight });
  await admin.editModule(module.id, {
    content: { sections: module.content.sections.slice(1) },
    quiz: null,
  });
  await learner.post(path, { text: 'Too late' }).expect(404);
  await admin.delete(`/api/admin/modules/${module.id}`).expect(204);

  expect(await list()).toEqual([note]);
  await learner.put(`/api/notes/${note.id}`, { text: 'Still mine' }).expect(200);
});

it('takes no note in a locked module', async () => {
  const locked = await admin.createModule({ preview: false });

  await learner.post(pathIn(locked), { text: 'Ask' }).expect(403);
});

it('names the field that is blank or too long', async () => {
  for (const [note, field] of [
    [{ text: ' ' }, 'text'],
    [{ text: 'x'.repeat(5001) }, 'text'],
    [{ highlight: { exact: ' ' } }, 'highlight.exact'],
    [{ highlight: { exact: 'x'.repeat(2001) } }, 'highlight.exact'],
    [{ highlight: { exact: 'x', prefix: 'x'.repeat(101) } }, 'highlight.prefix'],
  ]) {
    expect(Object.keys((await learner.post(path, note).expect(400)).body.fields)).toEqual([field]);
  }
  await add({ text: 'x'.repeat(5000), highlight: { exact: 'x'.repeat(2000) } });
  expect(await list()).toHaveLength(1);
});

it('is in the data download, and out of reach once the account is erased', async () => {
  const note = await add({ highlight, text: 'Ask' });
  expect((await learner.read('/api/profile/data')).learning.notes).toEqual([note]);

  await learner.post('/api/profile/deletion', { currentPassword: PASSWORD }).expect(204);

  await eventually(() => learner.get('/api/notes').expect(401));
  learner = await Client.learner(url, { email: learner.user.email });
  expect(await list()).toEqual([]);
});
