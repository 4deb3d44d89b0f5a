import { DAY, MINUTE } from '@academy/platform';
import { Client, eventually, readXpHistory, sampleSections } from '@academy/testing';
import { decodeJwt, decodeProtectedHeader, SignJWT } from 'jose';
import { createHash } from 'node:crypto';
import { academyWithClock } from '../support/academy-with-clock';
import { expandSafely, isRevoked, verifySignature } from '../support/badge-verifier';

const academy = academyWithClock();
const caughtUp = () => eventually(async () => expect(await academy.backlog()).toBe(0));
const small = { content: sampleSections('a'), quiz: null };
let admin, visitor, moduleIds, learner;

async function finish() {
  for (const id of moduleIds) await learner.complete(id, 'a');
  await caughtUp();
  return admin.read(`/api/admin/users/${learner.user.id}/certificate`);
}

beforeAll(async () => {
  [admin, visitor] = [await Client.admin(academy.url), new Client(academy.url)];
  for (const { id } of await admin.read('/api/modules')) {
    await admin.delete(`/api/admin/modules/${id}`).expect(204);
  }
  moduleIds = [(await admin.createModule(small)).id, (await admin.createModule(small)).id];
});
beforeEach(async () => {
  academy.clock.set('2027-03-01T12:00Z');
  learner = await Client.learner(academy.url, { firstName: '王小明' });
});

// First, while the academy has two modules and no quiz.
it('keeps out of sight the challenges that nobody could complete', async () => {
  await caughtUp();
  expect(await learner.read('/api/challenge-modes')).toMatchObject([{ id: 'steady-week' }]);
});

it('waits for the name of a learner who has none, and then fixes that one', async () => {
  const { id, email } = learner.user;
  await academy.query("update accounts.profiles set first_name = '' where id = $1", [id]);
  expect(await finish()).toBeNull();
  await academy.awaitMail(email, /^Your certificate needs your name$/);

  await learner.patch('/api/profile', { firstName: 'Ana' }).expect(200);
  expect(await learner.read('/api/certificate')).toMatchObject({ name: 'Ana' });
});

it('issues one certificate, e-mail and event, however often the learner goes back', async () => {
  await learner.complete(moduleIds[0], 'a');
  expect(await learner.read('/api/certificate')).toBeNull();
  const certificate = await finish();
  expect(certificate).toMatchObject({ name: '王小明', moduleCount: 2, day: '2027-03-01' });

  const added = await admin.createModule(small);
  expect(await learner.read('/api/certificate')).toEqual(certificate);
  await learner.complete(added.id, 'a');
  await admin.delete(`/api/admin/modules/${added.id}`).expect(204);
  expect(await finish()).toEqual(certificate);

  const isIts = ({ to, subject }) => to === learner.user.email && subject.includes('certificate');
  expect((await academy.awaitMail(learner.user.email, /certificate/)).text).toContain(
    certificate.url,
  );
  expect(academy.mail().filter(isIts)).toHaveLength(1);
  const stream = `certificate-${learner.user.id}`;
  expect(
    await academy.query('select from progress.events where stream = $1', [stream]),
  ).toHaveLength(1);
  expect((await readXpHistory(learner)).filter(({ kind }) => kind === 'course')).toHaveLength(1);
});

describe('the names on it', () => {
  const badge = async () =>
    decodeJwt((await learner.get('/api/certificate/credential').expect(200)).text)
      .credentialSubject;
  const renameCourse = (name) => admin.put('/api/admin/offer', { name }).expect(200);

  afterEach(() => renameCourse('AI Business Growth Mastery'));

  it('outlast a renaming of the account and of the course, even before anyone has looked', async () => {
    await renameCourse('First Title');
    for (const id of moduleIds) await learner.complete(id, 'a');
    await caughtUp();
    await learner.patch('/api/profile', { firstName: 'A', lastName: 'Friend' }).expect(200);
    await renameCourse('Second Title');
    await caughtUp();

    const own = await learner.read('/api/certificate');
    expect(own).toMatchObject({ name: '王小明', courseName: 'First Title' });
    await visitor.get(`/api/certificates/${own.id}`).expect(200, own);
    expect(JSON.stringify(own)).not.toMatch(new RegExp(`@|${learner.user.id}`));
    expect(await badge()).toMatchObject({
      identifier: [{ identityHash: '王小明' }, {}],
      achievement: { name: 'First Title' },
    });
    expect((await academy.awaitMail(learner.user.email, /certificate/)).text).toMatch(
      /First Title.*王小明/,
    );
  });

  it('are corrected by an admin at the same address, with an audit entry and no name in an event', async () => {
    const certificate = await finish();
    const path = `/api/admin/certificates/${certificate.id}`;
    const corrected = { ...certificate, name: 'Ėglė محمد', version: 2 };
    await admin.patch(path, {}).expect(400);
    await admin.patch(path, { name: ' ' }).expect(400);
    await admin.patch(path, { name: corrected.name }).expect(200, corrected);
    await admin.patch(path, { name: 'Too Late', version: certificate.version }).expect(409);

    await visitor.get(`/api/certificates/${certificate.id}`).expect(200, corrected);
    expect((await badge()).identifier[0].identityHash).toBe(corrected.name);
    await caughtUp();
    expect(await admin.read(`/api/admin/audit?id=${certificate.id}`)).toMatchObject([
      { route: 'PATCH /api/admin/certificates/:id' },
    ]);
    expect(
      await academy.query("select from accounts.events where data::text like '%Ėglė%'"),
    ).toEqual([]);
    const { account } = await admin.read(`/api/admin/users/${learner.user.id}/data`);
    expect(account.certificateNames).toMatchObject([{ name: corrected.name }]);
  });
});

describe('its Open Badge', () => {
  let certificate, jwt, badge;
  const revocation = () => `/api/admin/certificates/${certificate.id}/revocation`;

  /** As the first release signed it: the same key and status address, and two contexts. */
  async function asReleased() {
    const [{ jwk }] = await academy.query('select jwk from progress.signing_keys');
    return new SignJWT({ ...badge, '@context': badge['@context'].slice(0, 2) })
      .setProtectedHeader(decodeProtectedHeader(jwt))
      .sign(jwk);
  }

  beforeEach(async () => {
    certificate = await finish();
    const download = learner.get('/api/certificate/credential');
    ({ text: jwt } = await download.expect('content-type', /^text\/plain/).expect(200));
    badge = await verifySignature(jwt, academy.clock.now());
  });

  it('is signed with a published key, and holds only a hash of the address', async () => {
    const { url, id } = certificate;
    const hash = createHash('sha256').update(`${learner.user.email}${id}`).digest('hex');
    expect(badge).toMatchObject({
      id: url,
      type: ['VerifiableCredential', 'OpenBadgeCredential'],
      validFrom: '2027-03-01T12:00:00Z',
      issuer: { id: academy.url, type: ['Profile'] },
      credentialSubject: {
        identifier: [{}, { identityHash: `sha256$${hash}`, salt: id }],
        achievement: { name: 'AI Business Growth Mastery' },
      },
    });
    expect(JSON.stringify(badge)).not.toContain(learner.user.email);

    const { kid } = decodeProtectedHeader(jwt);
    expect(await (await fetch(kid)).json()).not.toHaveProperty('d');
    for (const address of [kid, badge.credentialStatus.id]) {
      const { headers } = await fetch(address, { headers: { origin: 'https://wallet.example' } });
      expect(headers.get('access-control-allow-origin')).toBe('*');
      expect(headers.get('cache-control')).toBe('no-store');
    }
  });

  it('loses no term in a JSON-LD processor in safe mode, as it did without the extensions context', async () => {
    const [expanded] = await expandSafely(badge);
    expect(expanded['https://www.w3.org/2018/credentials#credentialStatus']).toMatchObject([
      { '@type': [expect.stringMatching(/^https:.*#1EdTechRevocationList$/)] },
    ]);
    await expect(expandSafely(decodeJwt(await asReleased()))).rejects.toMatchObject({
      details: { event: { details: { type: '1EdTechRevocationList' } } },
    });
  });

  it.each(['revokedCredential', 'revokedCredentials'])(
    'shows as revoked to a verifier that reads %s, whichever release it was downloaded from',
    async (list) => {
      const released = await verifySignature(await asReleased(), academy.clock.now());
      const checkRevoked = () =>
        Promise.all([badge, released].map((each) => isRevoked(each, list)));
      expect(await checkRevoked()).toEqual([false, false]);

      await admin.put(revocation()).expect(204);
      expect(await checkRevoked()).toEqual([true, true]);
      expect(await learner.read('/api/certificate')).toMatchObject({ revoked: true });
      await learner.get('/api/certificate/credential').expect(409);

      await admin.delete(revocation()).expect(204);
      expect(await checkRevoked()).toEqual([false, false]);
    },
  );

  it('stays revoked after its holder is erased', async () => {
    await admin.put(revocation()).expect(204);
    await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
    await caughtUp();
    expect(await isRevoked(badge, 'revokedCredential')).toBe(true);
  });
});

it('erases the certificate, the business figures and the place on the leaderboard', async () => {
  const { id } = await finish();
  await learner.post('/api/business-impact', { metricType: 'revenue' }).expect(201);
  const rivals = async () => (await admin.read('/api/leaderboard')).entries.length;
  const before = await rivals();

  await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
  await visitor.get(`/api/certificates/${id}`).expect(404);
  await caughtUp();
  for (const table of ['certificates', 'outcomes']) {
    const theirs = `select from progress.${table} where learner_id = $1`;
    expect(await academy.query(theirs, [learner.user.id])).toEqual([]);
  }
  const names = 'select from accounts.certificate_names where user_id = $1';
  expect(await academy.query(names, [learner.user.id])).toEqual([]);
  expect(await rivals()).toBe(before - 1);
});

describe('in a second course', () => {
  let course, query, ids;

  beforeEach(async () => {
    const body = { title: 'Sourdough', access: 'free' };
    course = (await admin.post('/api/admin/courses', body).expect(201)).body;
    query = `?courseId=${course.id}`;
    const inCourse = { ...small, courseId: course.id };
    ids = [(await admin.createModule(inCourse)).id, (await admin.createModule(inCourse)).id];
    await learner.complete(ids[0], 'a');
  });

  it('has its own mail, and is exported and erased with the first', async () => {
    await learner.complete(ids[1], 'a');
    await caughtUp();
    await finish();
    const isIts = ({ to, subject }) => to === learner.user.email && subject.includes('certificate');
    await eventually(() => expect(academy.mail().filter(isIts)).toHaveLength(2));
    const texts = academy
      .mail()
      .filter(isIts)
      .map(({ text }) => text);
    const own = texts.find((text) => text.includes('You have finished Sourdough.'));
    expect(own).toContain(encodeURIComponent(`/certificate?course=${course.id}`));
    expect(own).not.toMatch(/\bAI\b/);
    expect(texts.find((text) => text !== own)).toContain(encodeURIComponent('?course=main'));

    const { learning } = await admin.read(`/api/admin/users/${learner.user.id}/data`);
    expect(learning.certificates.map(({ courseId }) => courseId).sort()).toEqual([
      course.id,
      'main',
    ]);

    await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
    await caughtUp();
    const theirs = 'select from progress.certificates where learner_id = $1';
    expect(await academy.query(theirs, [learner.user.id])).toEqual([]);
  });

  it('waits until the copy of the course has its newest title and modules', async () => {
    const body = { title: 'Rye', access: 'free' };
    const rye = (await admin.post('/api/admin/courses', body).expect(201)).body;
    const quizzed = await admin.createModule({ content: small.content, courseId: rye.id });
    await learner.complete(quizzed.id, 'a');
    const attempt = await learner.startQuiz(quizzed.id);
    for (const [index, { id, options }] of attempt.questions.entries()) {
      await learner.answer(
        attempt.id,
        id,
        options.indexOf(quizzed.quiz.questions[index].options[index]),
      );
    }
    const beginner = await Client.learner(academy.url);
    const submit = () => learner.post(`/api/quiz-attempts/${attempt.id}/submit`);
    const save = (client) => client.post('/api/progress', { moduleId: ids[1], sectionIds: ['a'] });

    await admin.put(`/api/admin/courses/${rye.id}`, { title: 'Dark rye' }).expect(200);
    const added = await admin.createModule({ ...small, courseId: course.id });
    await caughtUp();
    const copyRye = (fields) =>
      academy.query('update progress.courses set course = course || $2 where id = $1', [
        rye.id,
        JSON.stringify(fields),
      ]);
    const copyAdded = (version) =>
      academy.query('update progress.course_modules set version = $2 where module_id = $1', [
        added.id,
        version,
      ]);
    await copyRye({ title: 'Rye', version: rye.version });
    await copyAdded(null);

    const answers = await Promise.all([submit(), save(learner), save(beginner)]);
    expect(answers.map(({ status }) => status)).toEqual([503, 503, 200]);

    await copyRye({ title: 'Dark rye', version: rye.version + 1 });
    await copyAdded(added.version);
    await submit().expect(200);
    await save(learner).expect(200);
    await caughtUp();
    expect(await learner.read('/api/certificates')).toMatchObject([{ courseName: 'Dark rye' }]);
  });

  it('comes a week after the last module that was left moves out', async () => {
    const other = await admin.post('/api/admin/courses', { title: 'Cakes', status: 'draft' });
    academy.clock.advance(MINUTE);
    await admin.editModule(ids[1], { courseId: other.body.id });
    await caughtUp();
    expect(await learner.read(`/api/certificate${query}`)).toBeNull();
    expect(await learner.read(`/api/certificate/wait${query}`)).toEqual({
      hiddenModules: 0,
      issuedFrom: '2027-03-08T12:01:00.000Z',
    });

    academy.clock.advance(7 * DAY);
    expect(await learner.read(`/api/certificate${query}`)).toMatchObject({
      courseName: 'Sourdough',
      moduleCount: 1,
    });
  });

  it('counts its study time apart, and towards the one daily goal', async () => {
    academy.clock.advance(5 * MINUTE);
    await learner.post('/api/study-time', { moduleId: ids[1], seconds: 120 }).expect(200);

    const inAll = { studyTimeTodayInAllCourses: 2 };
    expect(await learner.read(`/api/stats${query}`)).toMatchObject({ totalStudyTime: 2, ...inAll });
    expect(await learner.stats()).toMatchObject({ totalStudyTime: 0, ...inAll });
  });

  it('counts its work towards a challenge, for those who have it and nobody else', async () => {
    const isAchievable = async (client) =>
      (await client.read('/api/challenge-modes')).find(({ id }) => id === 'sprint').achievable;
    await caughtUp();

    expect(await isAchievable(learner)).toBe(true);
    expect(await isAchievable(await Client.learner(academy.url))).toBe(false);
  });
});

// Last, since it deletes modules at later times than the tests above go back to.
describe('a module that the learner has not completed', () => {
  const wait = () => learner.read('/api/certificate/wait');
  let extra;

  async function change(request) {
    academy.clock.advance(MINUTE);
    await request();
    await caughtUp();
  }

  beforeEach(async () => {
    extra = await admin.createModule(small);
    await caughtUp();
  });
  afterEach(async () => {
    academy.clock.set('2027-03-01T12:00Z');
    await admin.delete(`/api/admin/modules/${extra.id}`);
  });

  it('is still required while it is hidden, whether before or after their last module', async () => {
    await learner.complete(moduleIds[0], 'a');
    await change(() => admin.editModule(extra.id, { status: 'draft' }));
    expect(await finish()).toBeNull();
    academy.clock.advance(20 * DAY);
    expect(await learner.read('/api/certificate')).toBeNull();
    expect(await wait()).toEqual({ hiddenModules: 1, issuedFrom: null });
    expect(await admin.read('/api/admin/hidden-modules')).toEqual({ moduleIds: [extra.id] });
    expect((await readXpHistory(learner)).filter(({ kind }) => kind === 'course')).toEqual([]);

    await change(() => admin.editModule(extra.id, { status: 'published' }));
    await learner.complete(extra.id, 'a');
    expect(await learner.read('/api/certificate')).toMatchObject({ moduleCount: 3 });
  });

  it('finishes the course a week after it is deleted, and not at once', async () => {
    await finish();
    await change(() => admin.delete(`/api/admin/modules/${extra.id}`).expect(204));
    expect(await learner.read('/api/certificate')).toBeNull();
    expect(await wait()).toEqual({ hiddenModules: 0, issuedFrom: '2027-03-08T12:01:00.000Z' });

    academy.clock.advance(7 * DAY);
    expect(await learner.read('/api/certificate')).toMatchObject({
      moduleCount: 2,
      day: '2027-03-01',
    });
  });

  it('holds up nobody who finishes after it is deleted, nor does a draft that was never published', async () => {
    await admin.createModule({ ...small, status: 'draft' });
    await change(() => admin.delete(`/api/admin/modules/${extra.id}`).expect(204));
    expect(await finish()).toMatchObject({ moduleCount: 2 });
  });
});
