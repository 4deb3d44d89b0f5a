import { sharedModelSettings } from '@academy/mentor';
import { ask, Client, eventually, readBody } from '@academy/testing';
import { launchAcademy } from '@academy/testing/process';
import { loadedDataFolder } from '../support/loaded-data-folder';
import { COURSE_DIR } from '../support/tiny-course';

const SOGGY =
  'Waterlogged ground drowns roots. Dig a drainage ditch along the lowest edge, and raise the beds above the paths.';
/** It has no word of the lesson. */
const QUESTION = 'my field floods when it rains';
let academy, admin, learner;

const hasCaughtUp = () =>
  eventually(async () =>
    expect((await admin.read('/api/admin/mentor/model')).embeddings).toMatchObject({
      state: 'ready',
      waitingCourses: 0,
    }),
  );
const search = async (q) => (await learner.read(`/api/search?q=${encodeURIComponent(q)}`)).lessons;
const withText = (content) => ({ sections: [{ id: 'a', title: 'Ditches', content }] });

beforeAll(async () => {
  const settings = { COURSE_DIR, ...(await sharedModelSettings()) };
  academy = await launchAcademy(settings, await loadedDataFolder(COURSE_DIR));
  admin = await Client.admin(academy.url);
  learner = await Client.learner(academy.url);
});
afterAll(() => academy.stop());

it('finds a new lesson by its meaning, in the chat and in search, until it is locked', async () => {
  // The decoys follow the order in which sections were indexed, so the new one must come last.
  await ask(learner, QUESTION);
  await hasCaughtUp();
  const { id } = await admin.createModule({ content: withText(SOGGY), preview: true });
  await eventually(async () => expect((await ask(learner, QUESTION)).message).toMatch(SOGGY));
  await hasCaughtUp();
  const passage = {
    from: 'Waterlogged ground drowns roots. Dig a',
    to: 'raise the beds above the paths.',
  };
  expect((await search(QUESTION))[0]).toMatchObject({ moduleId: id, excerpt: SOGGY, passage });

  const exact = await admin.createModule({
    content: withText(`They say "${QUESTION}" in novels.`),
  });
  expect((await search(QUESTION))[0].moduleId).toBe(exact.id);
  await admin.editModule(exact.id, { status: 'draft' });

  await admin.editModule(id, { preview: false });
  const shown = [await ask(learner, QUESTION), await search(QUESTION)];
  expect(JSON.stringify(shown)).not.toMatch(/Waterlogged|novels/);
  await eventually(async () =>
    expect((await search(QUESTION))[0]).toMatchObject({
      moduleId: id,
      locked: true,
      excerpt: null,
    }),
  );
});

it('uses an answer from the moment that staff save it, and no longer once it is deleted', async () => {
  const SAVED = '/api/admin/mentor/saved-answers';
  const fields = {
    question: 'Can I keep hens?',
    answer: 'Yes, behind a fence.',
    moduleId: 'counting',
  };
  const { id } = await readBody(admin.post(SAVED, fields));
  await eventually(async () =>
    expect((await ask(learner, 'are chickens allowed')).message).toMatch('behind a fence'),
  );

  await admin.delete(`${SAVED}/${id}`).expect(204);
  expect((await ask(learner, 'Can I keep hens?')).message).not.toMatch('behind a fence');
});
