import {
  announcing,
  Client,
  readBody,
  sampleExercise,
  sampleSection,
  untilRewarded,
  withSampleExercise,
  workPath,
} from '@academy/testing';
import { randomBytes } from 'node:crypto';
import { downloaded } from '../support/transfers';

const url = process.env.ACADEMY_URL;
let admin, learner, module, path;

const save = (body) => readBody(learner.put(path, body));
const refusal = async (test, status = 400) => (await test.expect(status)).body;
const editExercise = (changes) => admin.editModule(module.id, withSampleExercise(changes));

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
  module = await admin.createModule(withSampleExercise());
  path = workPath(module.id);
});
afterEach(() => admin.delete(`/api/admin/modules/${module.id}`));

describe('an exercise', () => {
  it('needs only its texts, and gets ids that an edit without them keeps', async () => {
    const exercise = {
      title: 'T',
      brief: 'B',
      fields: [{ label: 'One' }],
      rubric: [{ criterion: 'C' }],
    };
    const content = { sections: [{ ...sampleSection('a'), exercise }] };
    const saved = await admin.editModule(module.id, { content });

    expect(saved.content.sections[0].exercise).toMatchObject({
      fields: [{ id: expect.any(String), type: 'text' }],
      review: 'self',
      required: false,
    });
    expect(await admin.editModule(module.id, { content })).toEqual(saved);
    expect(await admin.editModule(module.id, saved)).toEqual(saved);
  });

  it('stays when its section is sent without it, and goes with null', async () => {
    const edit = async (section) =>
      (await admin.editModule(module.id, { content: { sections: [section] } })).content.sections[0];
    expect((await edit(sampleSection('a'))).exercise.title).toBe('Our first goal');
    expect((await edit({ ...sampleSection('a'), exercise: null })).exercise).toBeUndefined();
    await learner.get(path).expect(404);
  });

  it.each([
    ['fields.0.options', { fields: [{ label: 'A', type: 'choice', options: ['Only'] }] }],
    ['fields.0.columns', { fields: [{ label: 'A', type: 'table' }] }],
    ['fields.1.id', { fields: ['A', 'B'].map((label) => ({ id: 'same', label })) }],
    ['fields.0.id', { fields: [{ id: 'constructor', label: 'A' }] }],
    ['rubric.0.sectionId', { rubric: [{ criterion: 'C', sectionId: 'nowhere' }] }],
    ['target.baselineFieldId', { target: { ...sampleExercise().target, baselineFieldId: 'when' } }],
  ])('is refused at %s', async (field, changes) => {
    const body = withSampleExercise({ target: null, ...changes });
    const { fields } = await refusal(admin.put(`/api/admin/modules/${module.id}`, body));
    expect(Object.keys(fields)).toEqual([`content.sections.0.exercise.${field}`]);
  });

  it("reaches learners without its author's comments, and a locked one only by its title", async () => {
    await editExercise({ brief: 'Do it. <!-- secret -->', example: '%% a secret %% So.' });
    const lesson = await learner.read(`/api/modules/${module.id}`);
    expect(lesson.content.sections[0].exercise.brief).toContain('Do it.');
    expect(JSON.stringify(lesson)).not.toContain('secret');

    await admin.editModule(module.id, { preview: false });
    const listed = (await learner.read('/api/modules')).find(({ id }) => id === module.id);
    expect(listed.content.sections[0].exercise).toEqual({
      title: 'Our first goal',
      review: 'self',
      required: false,
      estimatedMinutes: 10,
    });
    await learner.get(path).expect(403);
    await learner.put(path, { answers: { goal: 'Mine' } }).expect(403);
  });
});

describe('work', () => {
  it("is saved field by field, and is nobody else's", async () => {
    expect(await learner.read(path)).toMatchObject({
      id: null,
      status: 'not_started',
      answers: {},
      feedback: [],
    });
    await save({ answers: { goal: 'Faster quotes', today: 7.5, when: 'Now' } });
    await save({ answers: { when: null, tasks: [{ task: 'Quote', hours: 2 }, { task: ' ' }] } });

    const work = await learner.read(path);
    expect(work).toMatchObject({ status: 'draft', version: 2 });
    expect(work.answers).toEqual({
      goal: 'Faster quotes',
      today: 7.5,
      tasks: [{ task: 'Quote', hours: 2 }],
    });
    expect((await admin.read(path)).answers).toEqual({});
    await admin.get(`/api/admin/submissions/${work.id}`).expect(404);
  });

  it('is not overwritten from an older version, even at the same moment', async () => {
    const { version } = await save({ answers: { goal: 'First' } });
    const tabs = await Promise.all(
      ['A', 'B', 'C'].map((goal) => learner.put(path, { answers: { goal }, version })),
    );

    expect(tabs.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(await learner.read(path)).toEqual(tabs.find(({ ok }) => ok).body);
  });

  it.each([
    ['goal', 5],
    ['goal', 'a'.repeat(10_001)],
    ['today', '7,5'],
    ['today', 1e13],
    ['when', 'Never'],
    ['tasks', 'text'],
    ['tasks', [{ other: 'x' }]],
    ['tasks', [{ hours: 'two' }]],
    ['tasks', Array(31).fill({ task: 'x' })],
    ['unknown', 'x'],
  ])('refuses a wrong answer to %s, and saves none of the rest (%#)', async (id, value) => {
    const { fields } = await refusal(learner.put(path, { answers: { target: 1, [id]: value } }));
    expect(Object.keys(fields)).toEqual([`answers.${id}`]);
    expect((await learner.read(path)).answers).toEqual({});
  });

  it('is finished only with the answers that it needs, and earns its XP once', async () => {
    const { fields } = await refusal(learner.put(path, { answers: { goal: ' ' }, submit: true }));
    expect(fields).toEqual({ 'answers.goal': 'Is required' });

    await Promise.all([1, 2, 3].map(() => save({ answers: { goal: 'Faster' }, submit: true })));
    expect(await save({ answers: { goal: 'Faster still' } })).toMatchObject({
      status: 'completed',
    });
    await save({ submit: true });
    await learner.complete(module.id, 'a');

    const history = await untilRewarded(learner, 'section');
    expect(history.filter(({ kind }) => kind === 'exercise')).toMatchObject([
      { xp: 30, description: 'Finished the exercise “Our first goal”' },
    ]);
  });

  it('is not handed in by a learner who was told that it stays private', async () => {
    await editExercise({ review: 'staff' });
    const body = { answers: { goal: 'Private' }, submit: true, review: 'self' };
    expect((await refusal(learner.put(path, body), 409)).code).toBe('review_changed');
  });

  it('keeps the answers to fields and columns that the author removes', async () => {
    const answers = { goal: 'Faster', when: 'Now', tasks: [{ task: 'Quote', hours: 2 }] };
    await save({ answers });
    const columns = [{ id: 'task', label: 'Job' }];
    const fields = [
      { id: 'goal', label: 'Our aim' },
      { id: 'tasks', label: 'Jobs', type: 'table', columns },
    ];
    await editExercise({ fields, target: null });

    const work = await save({ answers, submit: true });
    expect(work.answers).toEqual(answers);
    expect(work.fields.map(({ label }) => label)).toEqual(['Our aim', 'Jobs', 'When']);
    expect(work.fields[1].columns.map(({ label }) => label)).toEqual(['Job', 'Hours']);
  });
});

describe('a module', () => {
  it('is complete without an optional exercise, and stays so when that becomes required', async () => {
    const complete = { completed: true, progressPercentage: 100, exerciseIds: [] };
    expect(await learner.complete(module.id, 'a', 'b')).toMatchObject(complete);
    await editExercise({ required: true });
    expect(await learner.progress(module.id)).toMatchObject(complete);
  });

  it('waits for a required exercise, which is worth as much as a section', async () => {
    await editExercise({ required: true });
    expect(await learner.complete(module.id, 'a', 'b')).toMatchObject({
      completed: false,
      progressPercentage: 67,
    });
    await save({ answers: { goal: 'Faster' }, submit: true });
    expect(await learner.progress(module.id)).toMatchObject({
      completed: true,
      progressPercentage: 100,
      exerciseIds: ['a'],
    });
  });
});

describe('an attachment', () => {
  const attach = (name, bytes) =>
    learner.put(`${path}/attachment`).query({ name }).type('application/octet-stream').send(bytes);

  it('comes back whole, to its owner alone, until it is replaced', async () => {
    const bytes = randomBytes(2_500_000);
    const { attachment } = await readBody(attach('C:\\Plans\\Łódź plan.PDF', bytes));
    const address = `/api/work-files/${attachment.id}`;

    expect(attachment).toMatchObject({ name: 'Łódź plan.PDF', size: bytes.length });
    expect((await downloaded(learner, address)).equals(bytes)).toBe(true);
    await admin.get(address).expect(404);

    await attach('note.txt', Buffer.from('<script>')).expect(200);
    await learner.get(address).expect(404);
    expect((await readBody(learner.delete(`${path}/attachment`))).attachment).toBeNull();
  });

  it('must be a document or a picture of at most 10 MB', async () => {
    await attach('run.exe', Buffer.from('MZ')).expect(400);
    await attach('empty.txt', Buffer.alloc(0)).expect(400);
    await attach('big.pdf', Buffer.from('x'))
      .set(announcing(11 * 1024 * 1024))
      .expect(413);
    expect((await learner.read(path)).attachment).toBeNull();
  });
});

it('makes a target into one metric, which improves by falling towards it', async () => {
  await save({ answers: { goal: 'Minutes\nper quote', today: 30 } });
  expect(Object.keys((await refusal(learner.post(`${path}/metric`))).fields)).toEqual([
    'answers.target',
  ]);

  await save({ answers: { target: 20 } });
  const [first, second] = await Promise.all(
    [1, 2].map(() => readBody(learner.post(`${path}/metric`))),
  );
  expect(second.id).toBe(first.id);
  expect(first).toMatchObject({
    label: 'Minutes per quote',
    baselineValue: 30,
    targetValue: 20,
    attributedModules: [module.id],
  });

  const measured = await readBody(
    learner.put(`/api/business-impact/${first.id}`, { currentValue: 24 }),
  );
  expect(measured).toMatchObject({ changePercentage: -20, improvementPercentage: 20 });
  expect((await learner.read('/api/playbook')).targets).toMatchObject([
    { baseline: '30 minutes', target: '20 minutes', latest: '24 minutes' },
  ]);
});
