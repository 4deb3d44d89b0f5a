import { Client, readBody, withSampleExercise, workPath } from '@academy/testing';
import { onboardingAnswers } from '../support/sample-bodies';
import { downloaded, filesIn } from '../support/transfers';

const url = process.env.ACADEMY_URL;
let admin, learner, modules;

const answer = (module, answers, more) =>
  readBody(learner.put(workPath(module.id), { answers, ...more }));
const outline = async () =>
  (await learner.read('/api/playbook')).modules.map(({ title, exercises }) => [
    title,
    exercises.map(({ answers }) => answers.goal),
  ]);

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url, { firstName: 'Ana' });
  modules = [];
  for (const title of ['First', 'Second']) {
    modules.push(await admin.createModule({ ...withSampleExercise(), title }));
  }
});
afterEach(() => Promise.all(modules.map(({ id }) => admin.delete(`/api/admin/modules/${id}`))));

it('starts the business profile from onboarding, and keeps what the learner has edited', async () => {
  expect(await learner.read('/api/business-profile')).toMatchObject({ name: '', area: '' });
  await learner.put('/api/business-profile', { area: ' Leeds ', description: '' }).expect(200);
  const onboarding = {
    ...onboardingAnswers(),
    businessName: 'Spokes',
    businessType: 'ecommerce',
    teamSize: '2-5',
  };
  await learner.post('/api/onboarding', onboarding).expect(200);

  expect(await learner.read('/api/business-profile')).toMatchObject({
    name: 'Spokes',
    type: 'web shop',
    teamSize: '2 to 5',
    area: 'Leeds',
    description: '',
  });
});

it("gathers work in the course's order, and keeps it when its module is locked or deleted", async () => {
  const [first, second] = modules;
  expect(await outline()).toEqual([]);
  await answer(second, { goal: 'Two' });
  await answer(first, { goal: 'One' }, { submit: true });
  expect(await outline()).toEqual([
    ['First', ['One']],
    ['Second', ['Two']],
  ]);

  await admin.editModule(second.id, { preview: false });
  await admin.delete(`/api/admin/modules/${first.id}`);
  expect(await outline()).toEqual([
    ['Second', ['Two']],
    ['Earlier work', ['One']],
  ]);
  await learner.get('/api/playbook?courseId=unknown').expect(404);
});

it("downloads as a Word file with Word's own headings and tables, in which text stays text", async () => {
  await learner.put('/api/business-profile', { name: 'R&D <Ltd>' }).expect(200);
  const goal = 'Line one\u0007</w:t>\nLine two';
  await answer(modules[0], { goal, tasks: [{ task: 'Quote', hours: 1250.5 }] });

  const xml = String(filesIn(await downloaded(learner, '/api/playbook.docx'))['word/document.xml']);
  const styled = (style) =>
    Array.from(
      xml.matchAll(new RegExp(`<w:pStyle w:val="${style}"/>.*?<w:t[ >][^>]*>([^<]*)`, 'g')),
      ([, text]) => text,
    );

  expect(styled('Title')).toEqual(['The playbook of R&amp;D &lt;Ltd&gt;']);
  expect(styled('Heading1')).toEqual(['First']);
  expect(styled('Heading2')).toEqual(['Our first goal (draft)']);
  expect(styled('Answer')).toEqual(['Line one &lt;/w:t&gt;', 'Line two']);
  expect(xml).toMatch(/<w:tbl>.*<w:tblHeader\/>.*Hours.*Quote.*1,250\.5.*<\/w:tbl>/);
});

it('offers no model where the academy has none', async () => {
  const [{ id }] = modules;
  await answer(modules[0], { goal: 'One' });
  expect(await learner.read('/api/ai-mentor/model')).toEqual({ available: false });
  await learner.post(`${workPath(id)}/model-feedback`).expect(409);
  await learner.post(`/api/modules/${id}/prompt-runs`, { prompt: 'Hello' }).expect(409);
});
