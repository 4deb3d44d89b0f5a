import {
  assessmentAnswers,
  buy,
  Client,
  eventually,
  joinQuest,
  sampleSections,
  untilRewarded,
  zoneAtNoon,
} from '@academy/testing';
import { handIn, withHomework } from './homework';
import { sampleChallenge, sampleQuest } from './sample-bodies';

/** Replaces the course with one module, and takes a learner through every public event but erasure. */
export async function triggerPublicEvents(admin, timeZone = zoneAtNoon()) {
  for (const { id } of await admin.read('/api/modules')) {
    await admin.delete(`/api/admin/modules/${id}`).expect(204);
  }
  const module = await admin.createModule({
    title: 'Pricing “smart”',
    content: withHomework(sampleSections('a', 'b'), { review: 'self' }),
    videoUrl: 'https://example.com/video.mp4',
  });
  // They are checked against the course, which `progress` hears of by event.
  const create = async (path, terms) =>
    (await eventually(() => admin.post(path, terms).expect(201))).body.id;
  const questId = await create('/api/admin/quests', { ...sampleQuest(), xpReward: 400 });
  const challengeId = await create('/api/admin/challenges', sampleChallenge());

  const learner = await Client.learner(admin.url, { timeZone });
  const { orderId } = await buy(learner);
  await learner.post('/api/skill-assessment', assessmentAnswers(1, 2)).expect(200);
  await joinQuest(learner, questId);
  await eventually(() => learner.post('/api/start-challenge', { challengeId }).expect(200));

  await learner.complete(module.id, 'a', 'b');
  await handIn(learner, `/api/modules/${module.id}/sections/a/work`, { plan: 'Secret recipe' });
  await learner.post('/api/progress', { moduleId: module.id, videoWatched: true }).expect(200);
  await learner.takeQuiz(module.id, 1);
  await learner.takeQuiz(module.id, 3);
  await untilRewarded(learner, 'course');
  await untilRewarded(learner, 'level');

  const { id: certificateId } = await learner.read('/api/certificate');
  await admin.put(`/api/admin/certificates/${certificateId}/revocation`).expect(204);
  await admin.delete(`/api/admin/certificates/${certificateId}/revocation`).expect(204);
  await admin.post(`/api/admin/orders/${orderId}/refund`).expect(200);

  return { learner, moduleId: module.id, questId, challengeId, orderId, certificateId };
}
