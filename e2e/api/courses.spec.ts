import {
  Client,
  createInstructor,
  createStaff,
  eventually,
  readBody,
  sampleModule,
} from '@academy/testing';
import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createZip, downloaded, filesIn, imported, sendFile } from '../support/transfers';

const url = process.env.ACADEMY_URL;
const PICTURE = readFileSync('services/catalogue/content/modules/prompting/better-prompt.jpg');
const apply = true;
let admin;

beforeAll(async () => {
  admin = await Client.admin(url);
});

// Drafts and invitations, so that no other file's visitor gets a catalogue.
const createCourse = (fields) =>
  readBody(admin.post('/api/admin/courses', { title: 'Bread', status: 'draft', ...fields }));
const listModules = (courseId) => admin.read(`/api/admin/modules?courseId=${courseId}`);
const listResources = (courseId) => admin.read(`/api/admin/resources?courseId=${courseId}`);
const exported = (courseId) => downloaded(admin, `/api/admin/course.zip?courseId=${courseId}`);
const aVideo = () => Buffer.concat([Buffer.from('\0\0\0\x18ftypmp42'), randomBytes(64)]);
const upload = (client, purpose, name, bytes) =>
  readBody(sendFile(client, 'uploads', bytes, { purpose, name }));

/** A course with a bit of everything. Its second module links to its first. */
async function createFullCourse() {
  const course = await createCourse({
    description: 'From flour to loaf.',
    imageUrl: (await upload(admin, 'artwork', 'loaf.jpg', PICTURE)).url,
    sequential: true,
    extras: { tools: true, assessment: true },
    skills: [{ id: 'shaping', name: 'Shaping' }],
    assessment: {
      questions: [
        { skill: 'shaping', question: 'How long?', options: ['1.50', 'no'], correctAnswer: 1 },
      ],
    },
  });
  const courseId = course.id;
  const video = aVideo();
  const first = await admin.createModule({
    courseId,
    title: 'Flour',
    chapter: 'Basics',
    skills: ['shaping'],
    videoUrl: (await upload(admin, 'video', 'talk.mp4', video)).url,
  });
  const content = { sections: [{ title: 'Next', content: `See [flour](/module/${first.id}).` }] };
  const second = await admin.createModule({ courseId, title: 'Water', content, quiz: null });
  const about = { courseId, description: 'For the bakery.' };
  const template = await readBody(
    admin.post('/api/admin/templates', {
      ...about,
      title: `Plan ${randomUUID()}`,
      moduleId: first.id,
      fileUrl: (await upload(admin, 'template', 'plan.txt', `Plan ${courseId}`)).url,
    }),
  );
  const tool = { ...about, name: randomUUID(), category: 'analytics', url: 'https://example.com/' };
  await readBody(admin.post('/api/admin/tools', tool));
  const questions = [{ question: 'Rye too?', answer: 'Yes.' }];
  await readBody(admin.put('/api/admin/site/faq', { courseId, questions }));
  return { course, first, second, template, video };
}

/** That `courseId` has all of `source`, under ids of its own. */
async function expectOwnCopyOf({ course, first, template, video }, courseId) {
  const { description, imageUrl, sequential, extras, skills, assessment } = course;
  const copy = await admin.read(`/api/admin/courses/${courseId}`);
  expect(copy).toMatchObject({ description, imageUrl, sequential, extras, skills, assessment });

  const [one, two] = await Promise.all(
    (await listModules(courseId)).map(({ id }) => admin.read(`/api/admin/modules/${id}`)),
  );
  expect(one).toMatchObject({ title: 'Flour', chapter: 'Basics', quiz: first.quiz });
  expect(one.id).not.toBe(first.id);
  expect(one.videoUrl).toContain(`/api/modules/${one.id}/files/`);
  expect((await downloaded(admin, one.videoUrl)).equals(video)).toBe(true);
  expect(two.content.sections[0].content).toBe(`See [flour](/module/${one.id}).`);

  const { templates, tools } = await listResources(courseId);
  expect(tools).toHaveLength(1);
  expect(templates).toMatchObject([{ title: template.title, moduleId: one.id }]);
  const file = await downloaded(admin, `/api/templates/${templates[0].id}/file`);
  expect(String(file)).toBe(`Plan ${course.id}`);
  expect(String(filesIn(await exported(courseId))['site/faq.yaml'])).toContain('Rye too?');
}

describe('a course', () => {
  it('gets a free address, and is listed after the main course with its modules counted', async () => {
    const title = `Rye ${randomUUID()}`;
    const [one, two] = [await createCourse({ title }), await createCourse({ title })];
    expect(two.slug).toBe(`${one.slug}-2`);
    await admin.put(`/api/admin/courses/${two.id}`, { slug: one.slug }).expect(409);
    await admin.createModule({ courseId: one.id, status: 'draft' });
    await admin.put('/api/admin/course-order', { courseIds: [two.id, one.id] }).expect(204);

    const listed = await admin.read('/api/admin/courses');
    expect(listed[0].id).toBe('main');
    expect(listed.filter((each) => each.title === title)).toMatchObject([
      { id: two.id, moduleCount: 0 },
      { id: one.id, moduleCount: 1 },
    ]);
  });

  it('is copied as a draft, once for a key, and the copy outlives its deleted source', async () => {
    const source = await createFullCourse();
    const path = `/api/admin/courses/${source.course.id}`;
    const send = () => admin.post(`${path}/copy`, {}).set('Idempotency-Key', source.course.id);
    const copy = await readBody(send());
    expect(copy).toMatchObject({ title: 'Copy of Bread', status: 'draft' });
    expect((await readBody(send())).id).toBe(copy.id);

    await admin.delete(path).expect(204);
    await admin.get(path).expect(404);
    await admin.get(`/api/admin/modules/${source.first.id}`).expect(404);
    await admin.get(`/api/templates/${source.template.id}/file`).expect(404);
    await expectOwnCopyOf(source, copy.id);
  });

  it('is named by the query or the body of a write, which must agree', async () => {
    const { id: courseId } = await createCourse();
    const access = `/api/admin/users/${(await Client.learner(url)).user.id}/access`;
    const added = admin.post(`/api/admin/modules?courseId=${courseId}`, sampleModule());
    expect(await readBody(added)).toMatchObject({ courseId });

    await admin.put(access).expect(204);
    await admin.put(`${access}?courseId=${courseId}`).expect(204);
    expect(await admin.read(access)).toHaveLength(2);
    await admin.delete(access).send({ courseId }).expect(204);
    const refused = await admin.delete(`${access}?courseId=main`).send({ courseId }).expect(400);
    expect(refused.body.fields).toHaveProperty('courseId');
    expect(await admin.read(access)).toMatchObject([{ courseId: 'main' }]);
  });

  it('has each change of its status and access in the audit trail', async () => {
    const { id } = await createCourse();
    for (const changes of [
      { status: 'published', access: 'invitation' },
      { title: 'Rye', access: 'invitation' },
      { status: 'archived' },
    ]) {
      await admin.put(`/api/admin/courses/${id}`, changes).expect(200);
    }

    await eventually(async () => {
      const entries = await admin.read(`/api/admin/audit?id=${id}`);
      expect(entries.map(({ newStates }) => newStates)).toEqual([
        ['archived'],
        [],
        ['published', 'invitation'],
        [],
      ]);
    });
  });

  it('keeps its modules when its deletion is refused', async () => {
    const { id } = await createCourse({ status: 'published', access: 'invitation' });
    await admin.createModule({ courseId: id });
    expect((await admin.delete(`/api/admin/courses/${id}`).expect(409)).body.code).toBe(
      'course_published',
    );
    expect(await listModules(id)).toHaveLength(1);
  });

  it('shows support its name, and not its answer keys', async () => {
    const { course } = await createFullCourse();
    const support = await createStaff(admin, 'support');
    const listed = (await support.read('/api/admin/courses')).find(({ id }) => id === course.id);
    expect(listed.title).toBe('Bread');
    expect(listed).not.toHaveProperty('assessment');
    await support.get(`/api/admin/courses/${course.id}`).expect(403);
  });
});

describe('modules', () => {
  it('are numbered, ordered and given categories within their course', async () => {
    const [a, b] = [await createCourse(), await createCourse()];
    await admin.post('/api/admin/categories', { courseId: a.id, name: 'Rye' }).expect(201);
    const inA = await admin.createModule({ courseId: a.id });
    const inB = await admin.createModule({ courseId: b.id });
    expect(inB).toMatchObject({ moduleNumber: 1, category: 'General' });
    expect(await admin.read(`/api/admin/categories?courseId=${b.id}`)).toEqual([
      { name: 'General', moduleCount: 1 },
    ]);
    await admin.put('/api/admin/module-order', { moduleIds: [inB.id, inA.id] }).expect(400);
  });

  it('move to the end of another course, with their templates', async () => {
    const { course, first, template } = await createFullCourse();
    const target = await createCourse();
    await admin.createModule({ courseId: target.id, moduleNumber: 7 });
    await admin.put(`/api/admin/modules/${first.id}`, { courseId: randomUUID() }).expect(404);

    const moved = await admin.editModule(first.id, { ...first, courseId: target.id });
    expect(moved).toMatchObject({ courseId: target.id, moduleNumber: 8 });
    await admin.delete(`/api/admin/modules/${first.id}`).expect(204);
    expect((await listResources(target.id)).templates).toMatchObject([{ id: template.id }]);
    expect((await listResources(course.id)).templates).toEqual([]);
  });
});

describe('an archive', () => {
  let source, archive;
  beforeAll(async () => {
    source = await createFullCourse();
    archive = await exported(source.course.id);
  });

  it('has its own course only, and changes nothing when it comes back', async () => {
    const names = Object.keys(filesIn(archive));
    expect(names.filter((name) => /^site|module\.yaml|^course/.test(name)).sort()).toEqual(
      [
        'course.yaml',
        `modules/${source.first.id}/module.yaml`,
        `modules/${source.second.id}/module.yaml`,
        'site/faq.yaml',
      ].sort(),
    );
    const report = await imported(admin, 'course', archive, { courseId: source.course.id });
    expect(report).toMatchObject({ problems: [], skipped: [], changes: [], unchanged: 6 });
  });

  it('goes into another course under ids of its own, which a second import finds', async () => {
    const target = await createCourse({ title: 'Old', access: 'invitation', status: 'published' });
    const query = { courseId: target.id, apply };
    await imported(admin, 'course', archive, query);

    await expectOwnCopyOf(source, target.id);
    const { slug, status, access } = target;
    const changed = await admin.read(`/api/admin/courses/${target.id}`);
    expect(changed).toMatchObject({ title: 'Bread', slug, status, access });
    expect((await imported(admin, 'course', archive, query)).changes).toEqual([]);
    expect(filesIn(await exported(source.course.id))).toEqual(filesIn(archive));
  });

  it('counts the skills and questions that it would take out of a course', async () => {
    const plain = await exported((await createCourse()).id);
    const { changes } = await imported(admin, 'course', plain, { courseId: source.course.id });
    expect(changes).toMatchObject([
      { kind: 'course', removes: { skills: 1, goals: 0, questions: 1 } },
    ]);
  });

  it('names the course that it makes in the audit trail', async () => {
    const { courseId } = await imported(admin, 'course', archive, { newCourse: true, apply });
    await eventually(async () =>
      expect(await admin.read('/api/admin/audit?area=imports')).toContainEqual(
        expect.objectContaining({ course: { id: courseId, title: 'Bread' } }),
      ),
    );
  });

  it("becomes a new draft, without the whole academy's texts", async () => {
    const withTerms = createZip({ ...filesIn(archive), 'site/terms.md': 'Other terms.' });
    const preview = await imported(admin, 'course', withTerms, { newCourse: true });
    expect(preview).toMatchObject({ courseId: null, skipped: [{ file: 'site/terms.md' }] });

    const { courseId } = await imported(admin, 'course', withTerms, { newCourse: true, apply });
    expect((await admin.read(`/api/admin/courses/${courseId}`)).status).toBe('draft');
    await expectOwnCopyOf(source, courseId);
    expect((await admin.read('/api/site/texts')).terms.content).not.toBe('Other terms.');
  });

  it("does not bring back another course's deleted module", async () => {
    const [a, b] = [await createCourse(), await createCourse()];
    const { id } = await admin.createModule({ courseId: a.id });
    const before = await exported(a.id);
    await admin.delete(`/api/admin/modules/${id}`).expect(204);

    await imported(admin, 'course', before, { courseId: b.id, apply });
    await admin.get(`/api/admin/modules/${id}`).expect(404);
    await imported(admin, 'course', before, { courseId: a.id, apply });
    expect(await listModules(a.id)).toMatchObject([{ id }]);
  });
});

describe('an instructor', () => {
  let own, other, instructor, module;
  beforeAll(async () => {
    [own, other] = [await createCourse(), await createFullCourse()];
    instructor = await createInstructor(admin, own.id);
    module = await instructor.createModule({ courseId: own.id });
  });

  it('edits their course, and neither publishes it nor gives it away', async () => {
    const path = `/api/admin/courses/${own.id}`;
    expect(await instructor.read('/api/admin/courses')).toMatchObject([{ id: own.id }]);
    await instructor.put(path, { ...own, sequential: true }).expect(200);
    await instructor.put(path, { status: 'published' }).expect(403);
    await instructor.put(path, { access: 'free' }).expect(403);
  });

  it('is refused everything of another course', async () => {
    const courseId = other.course.id;
    const path = `/api/admin/modules/${other.first.id}`;
    const archive = await exported(own.id);
    const requests = [
      () => instructor.get(`/api/admin/courses/${courseId}`),
      () => instructor.get(`/api/admin/modules?courseId=${courseId}`),
      () => instructor.post('/api/admin/modules', sampleModule({ courseId })),
      () => instructor.get(path),
      () => instructor.put(path, { courseId: own.id }),
      () => instructor.put(`/api/admin/modules/${module.id}`, { courseId }),
      () => instructor.delete(path),
      () => instructor.get(`${path}/versions`),
      () => instructor.get(`${path}/versions/1`),
      () => instructor.post(`${path}/versions/1/restore`, {}),
      () => instructor.put('/api/admin/module-order', { moduleIds: [module.id, other.first.id] }),
      () => instructor.get(`/api/admin/categories?courseId=${courseId}`),
      () => instructor.post('/api/admin/categories', { courseId, name: 'Mine' }),
      () => instructor.get(`/api/admin/course.zip?courseId=${courseId}`),
      () =>
        sendFile(instructor, `imports/questions/${other.first.id}`, 'Why?\nA. a\nB. b\nANSWER: A'),
      () => sendFile(instructor, 'imports/course', archive, { courseId }),
      () => sendFile(instructor, 'imports/course', archive, { newCourse: true }),
    ];
    const statuses = [];
    for (const request of requests) statuses.push((await request()).status);
    expect(statuses).toEqual(requests.map(() => 403));
  });

  it("uses their own uploads, and no one else's or another course's files", async () => {
    const path = `/api/admin/modules/${module.id}`;
    const mine = await upload(instructor, 'video', 'mine.mp4', aVideo());
    const { videoUrl } = await instructor.editModule(module.id, { videoUrl: mine.url });
    for (const link of [mine.url, videoUrl]) await instructor.get(link).expect(200);

    const admins = await upload(admin, 'video', 'theirs.mp4', aVideo());
    const fileId = other.first.videoUrl.split('/').at(-1);
    for (const link of [
      admins.url,
      other.first.videoUrl,
      `/api/admin/uploads/${fileId}`,
      `/api/modules/${module.id}/files/${fileId}`,
    ]) {
      expect([403, 404]).toContain((await instructor.get(link)).status);
      await instructor.put(path, { videoUrl: link }).expect(400);
      const template = { courseId: own.id, title: 'Taken', description: 'No.', fileUrl: link };
      await instructor.post('/api/admin/templates', template).expect(400);
    }
  });

  it("gets no other course's file into an export by naming it in an import", async () => {
    const videoUrl = other.first.videoUrl.replace(other.first.id, module.id);
    const archive = createZip({
      [`${module.id}/module.yaml`]: `{ title: A, videoUrl: ${videoUrl}, sections: [{ id: a, title: A }] }`,
      [`${module.id}/a.md`]: 'Text.',
    });
    await imported(instructor, 'course', archive, { courseId: own.id, apply });
    const files = Object.values(filesIn(await exported(own.id)));
    expect(files.some((bytes) => bytes.equals(other.video))).toBe(false);
  });

  it("leaves the whole academy's texts out of an import, in the main course too", async () => {
    const archive = createZip({ 'site/terms.md': 'Other terms.' });
    expect(await imported(await createInstructor(admin, 'main'), 'course', archive)).toMatchObject({
      changes: [],
      skipped: [{ file: 'site/terms.md' }],
    });
    expect((await imported(admin, 'course', archive)).changes).toMatchObject([{ id: 'terms' }]);
  });

  it('cannot use or discard an archive that someone else has sent', async () => {
    const { id } = await readBody(sendFile(admin, 'imports/archives', await exported(own.id)));
    const path = `/api/admin/imports/archives/${id}?courseId=${own.id}`;
    await instructor.post(path).expect(404);
    await instructor.delete(path).expect(204);
    await admin.post(path).expect(200);
  });
});
