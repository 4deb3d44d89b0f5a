import { ADMIN, checkOut, Client, eventually, shopper, silentLog, tokenIn } from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { COURSE_DIR, SHIPPED_COURSE } from '../support/tiny-course';

const NAMES = { academyName: 'Crumb School', courseTitle: 'Sourdough Basics' };
const NO_ADMIN = { ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined };

let printed = '';
const log = Object.assign(Object.create(silentLog), {
  child: () => log,
  printWhenReady(sentence) {
    if (sentence.includes('/setup?')) printed = sentence;
  },
});

const setUp = ({ url }, emptyStart) =>
  new Client(url).post('/api/auth/setup', {
    ...ADMIN,
    firstName: 'Olga',
    token: tokenIn(printed),
    emptyStart,
  });

async function expectEmpty(academy, { academyName, courseTitle }) {
  const admin = await Client.admin(academy.url);
  expect(await admin.read('/api/admin/modules')).toEqual([]);
  expect(await admin.read('/api/admin/resources')).toEqual({
    tools: [],
    caseStudies: [],
    templates: [],
  });
  expect(await admin.read('/api/admin/categories')).toEqual([{ name: 'General', moduleCount: 0 }]);
  expect(await academy.query('select owner from catalogue.files')).toEqual([]);

  const course = await admin.read('/api/admin/courses/main');
  expect(course).toMatchObject({ title: courseTitle, status: 'draft', access: 'paid', skills: [] });
  expect(Object.values(course.extras)).not.toContain(true);
  expect(JSON.stringify([course, await admin.read('/api/admin/site/texts')])).not.toMatch(
    /\bai\b/i,
  );

  await eventually(async () => expect((await admin.read('/api/admin/offer')).price).toBeNull());

  const site = await new Client(academy.url).read('/api/site');
  expect(site).toMatchObject({ brand: { name: academyName }, course: null, courseCount: 0 });
  expect(JSON.stringify(site)).not.toContain(courseTitle);
  return admin;
}

describe('an academy that is set up empty', () => {
  const academy = academyWithClock({ ...SHIPPED_COURSE, ...NO_ADMIN }, { log });

  it('is emptied once, however often the button is pressed', async () => {
    await setUp(academy, { ...NAMES, courseTitle: ' ' }).expect(400);
    const answers = await Promise.all([setUp(academy, NAMES), setUp(academy, NAMES)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 400]);

    await expectEmpty(academy, NAMES);
    const { headers, text } = await academy.awaitMail(ADMIN.email, /./);
    expect(headers + text).toContain('Crumb School');
    expect(headers + text).not.toMatch(/\bAI\b/);
  });

  it('does not get the shipped course back at the next start', async () => {
    await academy.restart();
    await expectEmpty(academy, NAMES);
  });

  it('is led through its modules, its price and publishing', async () => {
    const admin = await Client.admin(academy.url);
    const stepsLeft = async () =>
      (await admin.read('/api/admin/launch-checklist'))
        .slice(0, 3)
        .flatMap(({ id, status }) => (status === 'todo' ? id : []));
    expect(await stepsLeft()).toEqual(['modules', 'price', 'publishing']);

    await admin.createModule();
    await admin.put('/api/admin/offer', { price: 40 }).expect(200);
    expect(await stepsLeft()).toEqual(['publishing']);
  });

  it('shows visitors the first listed course while the main one is a draft', async () => {
    const admin = await Client.admin(academy.url);
    await admin.post('/api/admin/courses', { title: 'Pastry', price: 25 }).expect(201);

    expect(await new Client(academy.url).read('/api/site')).toMatchObject({
      course: { slug: 'pastry' },
      landing: { headline: 'Pastry' },
      offer: { price: 25 },
      courseCount: 1,
    });
    expect((await admin.read('/api/site')).course.slug).toBe('sourdough-basics');
  });

  it("loads an operator's own folder, even one with the shipped modules' ids", async () => {
    await academy.restart({ COURSE_DIR: 'services/catalogue/content' });
    const admin = await Client.admin(academy.url);
    expect((await admin.read('/api/admin/modules/prompting')).version).toBe(3);
    await admin.get('/api/templates/prompt-library/file').expect(200);
  });
});

describe('a set-up that is cut off after the admin is made', () => {
  const academy = academyWithClock(NO_ADMIN, { log });

  it('is finished by itself, and keeps the modules of COURSE_DIR', async () => {
    await academy.query(`alter table catalogue.events
      add constraint broken check (stream <> 'categories') not valid`);
    await setUp(academy, NAMES).expect(201);
    const admin = await Client.admin(academy.url);
    expect((await admin.read('/api/admin/courses/main')).status).toBe('published');

    await academy.query('alter table catalogue.events drop constraint broken');
    await eventually(async () => {
      academy.clock.advance(1000);
      expect((await admin.read('/api/admin/courses/main')).title).toBe(NAMES.courseTitle);
    });
    expect((await admin.read('/api/admin/modules')).map(({ id }) => id)).toEqual([
      'counting',
      'weighing',
    ]);
  });
});

describe('an academy in use', () => {
  const academy = academyWithClock({ ...NO_ADMIN, COURSE_DIR, START_WITH: 'empty' }, { log });

  it('is emptied neither by the setting nor at set-up, whose link stays good', async () => {
    await checkOut(await shopper(academy.url));
    expect((await setUp(academy, NAMES).expect(409)).body.code).toBe('academy_in_use');

    await setUp(academy).expect(201);
    expect((await new Client(academy.url).read('/api/site')).course.status).toBe('published');
  });
});

describe('a first start with START_WITH=empty', () => {
  const academy = academyWithClock(
    { ...SHIPPED_COURSE, START_WITH: 'empty' },
    { isFirstStart: true },
  );

  it('never loads the shipped course, even once the setting is gone', async () => {
    await academy.restart({ START_WITH: undefined });
    await expectEmpty(academy, { academyName: 'My Academy', courseTitle: 'My first course' });
  });

  it('does not sell its course until that has been given a price', async () => {
    const admin = await Client.admin(academy.url);
    const buyer = await shopper(academy.url);
    await admin.put('/api/admin/courses/main', { status: 'published' }).expect(200);
    expect((await buyer.read('/api/site')).offer).toBeNull();
    await buyer.post('/api/create-payment-intent', { email: buyer.email }).expect(409);

    await admin.put('/api/admin/offer', { price: 40 }).expect(200);
    expect((await buyer.read('/api/site')).offer.price).toBe(40);
  });
});
