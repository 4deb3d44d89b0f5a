import { Client, createInstructor, eventually, readBody } from '@academy/testing';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
const TOOL = {
  name: 'Scale',
  description: 'Weighs',
  category: 'analytics',
  url: 'https://a.test/',
};
const STUDY = {
  title: 'A corner bakery',
  description: 'About',
  roiPercentage: 10,
  timeToRoi: '1 year',
  content: 'It rose.',
};
const visitor = new Client(url);
let admin, stranger, member, instructor, bread, cakes;

// Both are by invitation, so that the catalogue which other files read stays as it is.
const createCourse = (details) =>
  readBody(
    admin.post('/api/admin/courses', {
      title: `Bread ${randomUUID()}`,
      access: 'invitation',
      ...details,
    }),
  );
const create = (kind, { id }, body) =>
  readBody(admin.post(`/api/admin/${kind}`, { ...body, courseId: id }));
const idsIn = async (client, path, { id }) =>
  (await client.read(`/api/${path}?courseId=${id}`)).map((item) => item.id);

beforeAll(async () => {
  admin = await Client.admin(url);
  [stranger, member] = [await Client.learner(url), await Client.learner(url)];
  bread = await createCourse({ description: 'Flour and water.', extras: { tools: true } });
  cakes = await createCourse();
  instructor = await createInstructor(admin, bread.id);
  await readBody(admin.put(`/api/admin/users/${member.user.id}/access`, { courseId: bread.id }));
});

it('shows a course that is not listed to its learners and staff alone', async () => {
  for (const path of ['site', 'site/texts']) {
    await visitor.get(`/api/${path}?courseId=${bread.id}`).expect(404);
  }
  for (const path of ['site', 'ai-tools', 'case-studies', 'featured-case-study', 'templates']) {
    await stranger.get(`/api/${path}?courseId=${bread.id}`).expect(404);
    await member.get(`/api/${path}?courseId=${bread.id}`).expect(200);
    await instructor.get(`/api/${path}?courseId=${bread.id}`).expect(200);
  }
  expect((await member.get(`/c/${bread.slug}`)).text).not.toContain(bread.title);
});

it('gives a course standard sales texts, until its instructor saves them as their own', async () => {
  const path = `/api/admin/site/sales-texts?courseId=${bread.id}`;
  const texts = await instructor.read(path);
  expect(texts.landing).toMatchObject({
    headline: bread.title,
    introduction: 'Flour and water.',
    sample: false,
    version: 0,
  });
  expect(JSON.stringify(texts)).not.toMatch(/\bAI\b/);

  const save = (id, changes) =>
    instructor.put(`/api/admin/site/${id}?courseId=${bread.id}`, { ...texts[id], ...changes });
  for (const id of ['pricing', 'faq', 'services']) await save(id).expect(200);
  await save('landing', { headline: 'Bake it' }).expect(200);
  await save('landing', { headline: 'From an old copy' }).expect(409);

  await eventually(async () =>
    expect((await member.read(`/api/site?courseId=${bread.id}`)).landing.headline).toBe('Bake it'),
  );
  expect((await visitor.read('/api/site')).landing.headline).not.toBe('Bake it');
});

it('keeps an instructor to the resources and texts of their own course', async () => {
  const { id } = await create('tools', cakes, TOOL);
  const { landing, brand } = await visitor.read('/api/site/texts');

  await instructor.get('/api/admin/resources').expect(403);
  await instructor.get(`/api/admin/site/sales-texts?courseId=${cakes.id}`).expect(403);
  await instructor.post('/api/admin/tools', TOOL).expect(403);
  await instructor.put(`/api/admin/tools/${id}`, { ...TOOL, courseId: bread.id }).expect(403);
  await instructor.delete(`/api/admin/tools/${id}`).expect(403);
  await instructor.put('/api/admin/site/landing', landing).expect(403);
  await instructor.put('/api/admin/site/brand', { ...brand, courseId: bread.id }).expect(403);

  const own = await readBody(instructor.post(`/api/admin/tools?courseId=${bread.id}`, TOOL));
  await instructor.put(`/api/admin/tools/${own.id}`, { ...TOOL, name: 'Timer' }).expect(200);
  const { tools } = await instructor.read(`/api/admin/resources?courseId=${bread.id}`);
  expect(tools).toMatchObject([{ id: own.id, name: 'Timer' }]);
  await instructor.delete(`/api/admin/tools/${own.id}`).expect(204);
});

it('hides what a switch is off for, and counts only the rest', async () => {
  const scale = await create('tools', bread, TOOL);
  await create('tools', bread, { ...TOOL, url: '/roi-calculator' });
  const study = await create('case-studies', bread, STUDY);

  await eventually(async () => expect(await idsIn(member, 'ai-tools', bread)).toEqual([scale.id]));
  expect(await idsIn(member, 'case-studies', bread)).toEqual([]);
  await member.get(`/api/case-studies/${study.id}`).expect(404);

  const extras = { tools: false, caseStudies: true };
  await readBody(admin.put(`/api/admin/courses/${bread.id}`, { extras }));

  await eventually(async () => {
    await member.get(`/api/case-studies/${study.id}`).expect(200);
    expect((await member.read(`/api/site?courseId=${bread.id}`)).toolCount).toBe(0);
  });
  await stranger.get(`/api/case-studies/${study.id}`).expect(404);
});

it('opens a template only with the course that its module is in, or was in last', async () => {
  const { id: moduleId } = await admin.createModule({ courseId: bread.id, preview: false });
  const { url: fileUrl } = await readBody(
    admin
      .post('/api/admin/uploads?purpose=template&name=plan.txt')
      .type('application/octet-stream')
      .send(Buffer.from(moduleId)),
  );
  const details = { title: 'Baking plan', description: 'About', moduleId, fileUrl };
  await admin.post('/api/admin/templates', { ...details, courseId: cakes.id }).expect(400);
  const { id } = await readBody(admin.post('/api/admin/templates', details));
  const file = `/api/templates/${id}/file`;

  await eventually(() => member.get(file).expect(200, moduleId));
  await stranger.get(file).expect(404);

  await admin.editModule(moduleId, { courseId: cakes.id });
  await member.get(file).expect(404);
  await instructor.delete(`/api/admin/templates/${id}`).expect(403);
  await eventually(async () => expect(await idsIn(admin, 'templates', cakes)).toEqual([id]));

  await admin.delete(`/api/admin/modules/${moduleId}`).expect(204);
  await member.get(file).expect(404);
});
