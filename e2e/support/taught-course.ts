import { Client, createInstructor, eventually, readBody, sampleModule } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { attach, handIn, withHomework } from './homework';
import * as sample from './sample-bodies';
import { downloaded, sendFile } from './transfers';

const QUESTIONS = 'Which way is up?\nA. North\nB. South\nANSWER: A';
const CAPTIONS = 'WEBVTT\n\n00:00.000 --> 00:01.000\n';

/** Of consonants only, so that no lesson has it and the mentor keeps it in a gap. */
const newWord = () =>
  Array.from({ length: 12 }, () => 'bcdfghjkmnpqvwxz'[(Math.random() * 16) | 0]).join('');

/**
 * A draft course with an instructor, and one of each thing that belongs to a course. All of it has
 * the course's `mark` in its text. `ids` are by the part of an address that comes before the id.
 */
export async function createTaughtCourse(admin) {
  const mark = newWord();
  const create = async (path, body) => (await readBody(admin.post(`/api/admin/${path}`, body))).id;
  const courseId = await create('courses', { title: mark, status: 'draft' });
  const instructor = await createInstructor(admin, courseId);
  const upload = (purpose, name) =>
    readBody(sendFile(instructor, 'uploads', CAPTIONS + mark, { purpose, name }));

  const learner = await Client.learner(admin.url, { firstName: mark });
  await admin.put(`/api/admin/users/${learner.user.id}/access`, { courseId }).expect(204);
  await create('categories', { courseId, name: mark });
  const captions = await upload('captions', 'talk.vtt');
  const module = sampleModule({ courseId, title: mark });
  const video = { videoUrl: 'https://example.com/a.mp4', captionsUrl: captions.url };
  const moduleIds = [
    await create('modules', { ...module, ...video, content: withHomework(module.content) }),
    await create('modules', module),
  ];
  const template = {
    title: mark,
    description: 'About',
    fileUrl: (await upload('template', 'plan.txt')).url,
  };

  const ids = {
    courses: courseId,
    modules: moduleIds[0],
    questions: moduleIds[0],
    versions: 1,
    learners: learner.user.id,
    'extra-attempts': learner.user.id,
    uploads: captions.id,
    tools: await create('tools', { ...sample.tool(), courseId, name: mark }),
    'case-studies': await create('case-studies', { ...sample.caseStudy(), courseId, title: mark }),
    templates: await create('templates', { ...template, courseId }),
  };

  const { id: messageId } = await readBody(
    instructor.post('/api/ai-mentor/chat', { message: `Any recipe for ${mark}?`, courseId }),
  );
  ids['staff-questions'] = (
    await readBody(instructor.post('/api/ai-mentor/staff-questions', { messageId, courseId }))
  ).id;
  const savedAnswer = { question: 'Which way is up?', answer: mark };
  ids['saved-answers'] = await create('mentor/saved-answers', { ...savedAnswer, courseId });
  ids.gaps = await eventually(
    async () => (await admin.read(`/api/admin/mentor/gaps?courseId=${courseId}`))[0].id,
  );
  await eventually(() =>
    admin.get(`/api/admin/courses/${courseId}/learners/${learner.user.id}`).expect(200),
  );

  const work = `/api/modules/${moduleIds[0]}/sections/${module.content.sections[0].id}/work`;
  // A draft course is open only to its staff, and an instructor does not mark their own work.
  const colleague = await createInstructor(admin, courseId);
  await eventually(() => attach(colleague, work, mark));
  ids.submissions = (await handIn(colleague, work, { plan: mark })).id;

  const archive = await downloaded(admin, `/api/admin/course.zip?courseId=${courseId}`);
  ids.archives = (await readBody(sendFile(instructor, 'imports/archives', archive))).id;

  /** For the routes that a made-up body and the course's id are not enough for. */
  const inputs = {
    'PUT /api/admin/courses/{id}': { body: { description: 'Edited' } },
    'POST /api/admin/modules': { body: module },
    'PUT /api/admin/modules/{id}': { body: { description: 'Edited' } },
    'PUT /api/admin/module-order': { body: { moduleIds: moduleIds.toReversed() } },
    'POST /api/admin/modules/{id}/versions/{number}/restore': { body: {} },
    'POST /api/admin/categories': { body: { name: 'Added' } },
    'DELETE /api/admin/categories': { query: { name: mark } },
    'POST /api/admin/templates': {
      body: { ...template, fileUrl: (await upload('template', 'b.txt')).url },
    },
    'PUT /api/admin/templates/{id}': { body: { title: mark, description: 'Edited' } },
    'POST /api/admin/submissions/{id}/review': { body: { passed: true } },
    'POST /api/admin/mentor/saved-answers': { body: savedAnswer },
    'PUT /api/admin/mentor/saved-answers/{id}': { body: savedAnswer },
    'POST /api/admin/uploads': { file: CAPTIONS, query: { purpose: 'captions', name: 'a.vtt' } },
    'POST /api/admin/imports/questions': { file: QUESTIONS },
    'POST /api/admin/imports/questions/{id}': { file: QUESTIONS, query: { apply: true } },
    'POST /api/admin/imports/course': { file: archive, query: { apply: true } },
    'POST /api/admin/imports/archives': { file: archive },
    'PUT /api/admin/imports/archives/{id}': {
      file: archive,
      query: { position: 0 },
    },
  };

  /** Calls the route about this course, in every place where the route can name one. */
  function call(client, route) {
    const { file, query = {}, body = route.body?.() } = inputs[route.name] ?? {};
    const path = route.pattern.replace(
      /([\w-]+)\/\{\w+\}/g,
      (_, kind) => `${kind}/${ids[kind] ?? randomUUID()}`,
    );
    const isInQuery = route.parameters.some(({ name }) => name === 'courseId');
    const request = client
      .send(route.method, path)
      .query(isInQuery ? { courseId, ...query } : query);

    if (file) return request.type('application/octet-stream').send(Buffer.from(file));
    return body ? request.send({ ...body, courseId }) : request;
  }

  /** All that an admin can read of it. */
  const readAll = () =>
    Promise.all(
      [
        `courses/${courseId}`,
        'modules',
        'categories',
        'resources',
        'site/sales-texts',
        'mentor/gaps',
        'mentor/saved-answers',
        'mentor/staff-questions',
        'submissions',
      ].map((path) => admin.read(`/api/admin/${path}?courseId=${courseId}`)),
    );

  return { id: courseId, ids, mark, instructor, call, readAll };
}
