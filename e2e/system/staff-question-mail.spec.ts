import { ask, Client, createInstructor, readBody } from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';

const academy = academyWithClock();

it('tells the staff of a question, and the learner of an answer, without the words', async () => {
  const admin = await Client.admin(academy.url);
  const learner = await Client.learner(academy.url);
  await admin.put(`/api/admin/users/${learner.user.id}/access`).expect(204);
  async function send() {
    const { id: messageId } = await ask(learner, 'Secret question');
    return (await readBody(learner.post('/api/ai-mentor/staff-questions', { messageId }))).id;
  }
  const answer = (id) =>
    admin.post(`/api/admin/mentor/staff-questions/${id}/replies`, { text: 'Secret' }).expect(204);

  const first = await send();
  const toAdmin = await academy.awaitMail(admin.user.email, /has a question/);
  await answer(first);
  const toLearner = await academy.awaitMail(learner.user.email, /has answered/);
  expect(decodeURIComponent(toAdmin.text)).toContain('/admin/questions?course=main');
  expect(decodeURIComponent(toLearner.text)).toContain('/dashboard?course=main#mentor');
  expect(toAdmin.text + toLearner.text).not.toContain('Secret');

  const instructor = await createInstructor(admin, 'main');
  await send();
  await academy.awaitMail(instructor.user.email, /has a question/);
});
