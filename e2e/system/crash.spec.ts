import { connect, readSettings } from '@academy/platform';
import {
  ADMIN,
  ask,
  assessmentAnswers,
  buy,
  Client,
  createInstructor,
  eventually,
  joinQuest,
  newBundle,
  newCoupon,
  newPricedCourse,
  sampleSections,
  silentLog,
  untilRewarded,
} from '@academy/testing';
import { AcademyProcess, launchAcademy } from '@academy/testing/process';
import { addAuthenticator } from '@academy/testing/two-step';
import { sampleQuest } from '../support/sample-bodies';
import { loadedDataFolder } from '../support/loaded-data-folder';
import { projectedRows } from '../support/tables';
import { COURSE_DIR } from '../support/tiny-course';

const SECTIONS = Array.from({ length: 100 }, (_, index) => `s${index}`);
let academy;

beforeAll(async () => {
  academy = await launchAcademy({ COURSE_DIR }, await loadedDataFolder(COURSE_DIR));
});
afterAll(() => academy.stop());

async function inDatabase(work) {
  const connections = await connect(readSettings(academy.settings), silentLog);
  return work(connections.pool).finally(() => connections.close());
}

it('keeps every acknowledged write through kill -9, and its effects follow', async () => {
  const admin = await Client.admin(academy.url);
  const { id: moduleId } = await admin.createModule({
    content: sampleSections(...SECTIONS),
    quiz: null,
  });
  const writers = [];

  for (const killAfter of [12, 45, 130]) {
    const learners = await Promise.all(
      Array.from({ length: 8 }, () => Client.learner(academy.url)),
    );
    let acknowledged = 0;
    let killed;

    await Promise.all(
      learners.map(async (learner) => {
        const saved = [];
        writers.push({ learner, saved });
        for (const id of SECTIONS) {
          const response = await learner
            .post('/api/progress', { moduleId, sectionIds: [id] })
            .catch(() => null);
          if (!response) return;
          expect(response.status).toBe(200);
          saved.push(id);
          if (++acknowledged === killAfter) killed = academy.halt('SIGKILL');
        }
      }),
    );
    expect(await killed).toBeNull();
    await academy.resume();
  }

  for (const { learner, saved } of writers) {
    const stored = (await learner.progress(moduleId))?.sectionIds ?? [];
    // The write that was in flight may or may not have happened.
    expect([saved, SECTIONS.slice(0, saved.length + 1)]).toContainEqual(stored);
    if (stored.length > 0) {
      await eventually(async () =>
        expect((await learner.stats()).currentStreak).toBeGreaterThan(0),
      );
    }
  }
}, 180_000);

it('rebuilds the same tables from the log', async () => {
  // Something for every projection, edits and deletions included.
  const admin = await Client.admin(academy.url);
  const learner = await Client.learner(academy.url);
  const leaver = await Client.learner(academy.url);
  await admin.put('/api/admin/offer', { name: 'Renamed', price: 90 }).expect(200);
  await learner.patch('/api/profile', { timeZone: 'America/New_York' }).expect(200);
  const { id: moduleId } = await admin.createModule({ videoUrl: 'https://example.com/a.mp4' });
  await learner
    .post('/api/progress', { moduleId, sectionsCompleted: [3, 1, 0, 2], videoWatched: true })
    .expect(200);
  await learner.takeQuiz(moduleId, 1);
  await admin.editModule(moduleId, { quiz: { maxAttempts: 1 } });
  await admin.put(`/api/admin/modules/${moduleId}/extra-attempts/${learner.user.id}`).expect(200);
  await learner.takeQuiz(moduleId);
  await admin.editModule(moduleId, { title: 'Edited' });
  await eventually(() =>
    learner.post('/api/study-time', { moduleId, seconds: 1 }).expect({ secondsCounted: 1 }),
  );
  const couponCode = await newCoupon(admin, { percentOff: 10 });
  const { orderId } = await buy(learner, { couponCode, seats: 2 });
  await admin.post(`/api/admin/orders/${orderId}/refund`, { amount: 5 }).expect(200);
  await admin.put(`/api/admin/teams/${orderId}/manager`, { email: admin.user.email }).expect(204);
  await buy(leaver);
  const bread = await newPricedCourse(admin);
  await newBundle(admin, 'main', bread.id);
  await createInstructor(admin, bread.id);
  await admin.delete('/api/admin/tools/anvilator').expect(204);
  await learner.complete(moduleId);
  await admin.delete(`/api/admin/users/${leaver.user.id}`).expect(204);
  const { id: answerId } = await ask(learner, 'What is churn?');
  await learner.put(`/api/ai-mentor/messages/${answerId}/rating`, { rating: 'up' }).expect(204);
  await joinQuest(learner, 'first-steps');
  await admin.post('/api/admin/quests', { ...sampleQuest(), slot: 11 }).expect(201);
  await learner.post('/api/skill-assessment', assessmentAnswers(1)).expect(200);

  // The other modules go first, since a deletion that finishes the course waits a week.
  const last = await admin.createModule({ quiz: null });
  for (const { id } of await admin.read('/api/modules')) {
    if (id !== moduleId && id !== last.id)
      await admin.delete(`/api/admin/modules/${id}`).expect(204);
  }
  await learner.complete(last.id, 'a', 'b', 'c', 'd');
  await eventually(async () => expect(await learner.read('/api/certificate')).not.toBeNull());
  const certificate = await learner.read('/api/certificate');
  await admin.put(`/api/admin/certificates/${certificate.id}/revocation`).expect(204);
  await untilRewarded(learner, 'course');
  await learner.post('/api/streak-freezes').expect(200);
  await addAuthenticator(admin, new Date(), ADMIN.password);
  await admin.put('/api/admin/two-step-policy', { requiredOfStaff: true }).expect(200);
  await academy.halt();

  const before = await inDatabase(async (pool) => {
    const rows = await projectedRows(pool);
    await pool.query(`truncate ${Object.keys(rows).join(', ')}`);
    return rows;
  });
  // Only an earlier release's events fill that one.
  expect(Object.keys(before).filter((table) => before[table].length === 0)).toEqual([
    'accounts.course_names',
  ]);

  expect(await new AcademyProcess(['rebuild'], academy.settings, academy.dataDir).exited).toBe(0);
  expect(await inDatabase(projectedRows)).toEqual(before);
});
