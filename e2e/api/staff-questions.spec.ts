import { Client, createInstructor, eventually, readBody, sampleSections } from '@academy/testing';

const OWN = '/api/ai-mentor/staff-questions';
const INBOX = '/api/admin/mentor/staff-questions';
const SAVED = '/api/admin/mentor/saved-answers';
const UNCOVERED = 'Any recipe for qwzxv?';
let admin;

/** A course of its own, so that its inbox holds only this test's questions. */
async function openCourse() {
  const { id: courseId } = await readBody(admin.post('/api/admin/courses', { title: 'Bread' }));
  const content = { sections: [{ id: 'a', title: 'Costs', content: 'Count the flour.' }] };
  const module = await admin.createModule({ courseId, title: 'Pricing', content, quiz: null });
  const learner = await Client.learner(admin.url, { firstName: 'Samira', lastName: 'Okafor' });
  await admin.put(`/api/admin/users/${learner.user.id}/access`, { courseId }).expect(204);

  const chat = (message, context?, asker = learner) =>
    readBody(asker.post('/api/ai-mentor/chat', { message, courseId, context }));
  const send = (messageId, question?, asker = learner) =>
    asker.post(OWN, { messageId, question, courseId });
  return {
    courseId,
    moduleId: module.id,
    learner,
    instructor: await createInstructor(admin, courseId),
    chat,
    send,
    ask: async (message = UNCOVERED) => readBody(send((await chat(message)).id)),
    listOwn: () => learner.read(`${OWN}?courseId=${courseId}`),
  };
}

const reply = (author, id, text) => author.post(`${INBOX}/${id}/replies`, { text });

beforeAll(async () => {
  admin = await Client.admin(process.env.ACADEMY_URL);
});

it('shares one question with the staff, and keeps their answer past the conversation', async () => {
  const { courseId, moduleId, learner, instructor, chat, send, listOwn } = await openCourse();
  await chat('Something private');
  const place = { moduleId, sectionId: 'a' };
  const answer = await chat(UNCOVERED, { currentModule: moduleId, currentSection: 'a' });
  expect(answer).toMatchObject({ isGap: true, place });
  const messages = `/api/ai-mentor/messages?courseId=${courseId}`;
  expect((await learner.read(messages)).at(-1)).toMatchObject({ isGap: true, place });

  const [sent, again] = await Promise.all([readBody(send(answer.id)), readBody(send(answer.id))]);
  expect(again).toEqual(sent);
  expect(await instructor.read(INBOX)).toEqual([
    {
      id: sent.id,
      courseId,
      learnerName: 'Samira Okafor',
      question: UNCOVERED,
      moduleTitle: 'Pricing',
      sectionTitle: 'Costs',
      askedAt: sent.askedAt,
      replies: [],
    },
  ]);

  await learner.delete(messages).expect(204);
  await Promise.all([
    reply(instructor, sent.id, 'Use rye.').expect(204),
    reply(instructor, sent.id, 'Use rye.').expect(204),
    reply(admin, sent.id, 'Or spelt.').expect(204),
  ]);
  const [{ replies }] = await listOwn();
  expect(replies.map(({ text }) => text).sort()).toEqual(['Or spelt.', 'Use rye.']);
  expect(await instructor.read(INBOX)).toEqual([]);
  expect(await instructor.read(`${INBOX}?status=answered`)).toMatchObject([{ id: sent.id }]);

  await learner.put(`${OWN}/${sent.id}/read`, { count: 1 }).expect(204);
  expect(await listOwn()).toMatchObject([{ isUnread: true }]);
  await learner.delete(`${OWN}/${sent.id}`).expect(409);
  await learner.put(`${OWN}/${sent.id}/read`, { count: 2 }).expect(204);
  expect(await listOwn()).toMatchObject([{ isUnread: false }]);
  await learner.delete(`${OWN}/${sent.id}`).expect(204);
  expect(await listOwn()).toEqual([]);
});

it('takes five at a time, and another once one is withdrawn', async () => {
  const { learner, instructor, chat, send, ask } = await openCourse();
  const first = await ask();
  for (let count = 1; count < 5; count++) await ask();
  const { id: messageId } = await chat('and for a café?');
  expect((await send(messageId).expect(409)).body.code).toBe('too_many_questions');

  await learner.delete(`${OWN}/${first.id}`).expect(204);
  await reply(instructor, first.id, 'Too late').expect(404);
  await send(messageId, 'Which flour suits a café?').expect(200);
  const waiting = await instructor.read(INBOX);
  expect(waiting).toHaveLength(5);
  expect(waiting.at(-1).question).toBe('Which flour suits a café?');
});

it('is only for those who have the course, and for their own questions', async () => {
  const { chat, send, ask, listOwn } = await openCourse();
  const sent = await ask();
  const other = await Client.learner(admin.url);

  const { id } = await chat(UNCOVERED, undefined, other);
  expect((await send(id, undefined, other).expect(403)).body.code).toBe('access_required');
  await send(id).expect(404);
  await other.delete(`${OWN}/${sent.id}`).expect(404);
  await other.put(`${OWN}/${sent.id}/read`, { count: 0 }).expect(404);
  expect(await listOwn()).toEqual([sent]);
});

it('saves an answer without its asker, which outlasts their erasure', async () => {
  const { courseId, learner, instructor, ask } = await openCourse();
  const { id } = await ask(`Samira here. ${UNCOVERED}`);
  await reply(instructor, id, 'Hi Samira, use rye.').expect(204);
  const { draft } = await instructor.read(`${INBOX}/${id}`);
  expect(draft).toMatchObject({ question: `[name] here. ${UNCOVERED}`, answer: 'Use rye.' });

  const gaps = `/api/admin/mentor/gaps?courseId=${courseId}`;
  expect(await instructor.read(gaps)).toHaveLength(1);
  const saved = await readBody(instructor.post(SAVED, { ...draft, courseId }));
  expect(saved).toMatchObject({ moduleId: null, version: 1 });
  expect(await instructor.read(gaps)).toEqual([]);

  const user = `/api/admin/users/${learner.user.id}`;
  expect((await admin.read(`${user}/data`)).mentor.questionsToStaff).toMatchObject([
    { replies: [{ text: 'Hi Samira, use rye.' }] },
  ]);
  await admin.delete(user).expect(204);
  await eventually(() => instructor.get(`${INBOX}/${id}`).expect(404));
  expect(await instructor.read(`${SAVED}?courseId=${courseId}`)).toEqual([saved]);
});

it('edits a saved answer from its newest version, and deletes it with its course', async () => {
  const course = { title: 'Cake', status: 'draft' };
  const { id: courseId } = await readBody(admin.post('/api/admin/courses', course));
  const { id: moduleId } = await admin.createModule({ courseId, content: sampleSections('a') });
  const fields = { courseId, question: 'Which tin?', answer: 'A round one.' };
  const list = () => admin.read(`${SAVED}?courseId=${courseId}`);
  await admin.post(SAVED, { ...fields, courseId: 'main', moduleId }).expect(400);
  await admin.post(SAVED, { ...fields, answer: 'a'.repeat(4001) }).expect(400);

  const { id } = await readBody(admin.post(SAVED, fields));
  const edit = (changes) => admin.put(`${SAVED}/${id}`, { ...fields, ...changes });
  await edit({ moduleId, version: 1 }).expect(200);
  await edit({ answer: 'A square one.', version: 1 }).expect(409);
  await edit({ courseId: 'main' }).expect(404);
  expect(await list()).toEqual([{ id, ...fields, moduleId, version: 2 }]);

  await admin.delete(`/api/admin/courses/${courseId}`).expect(204);
  await eventually(async () => {
    expect(await list()).toEqual([]);
  });
});
