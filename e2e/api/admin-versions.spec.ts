import { Client } from '@academy/testing';
import * as sample from '../support/sample-bodies';
import { sendFile } from '../support/transfers';

// The site texts, the offer and webhooks need academies of their own, and are in e2e/system.

let admin;
beforeAll(async () => {
  admin = await Client.admin(process.env.ACADEMY_URL);
});

const template = async () => {
  const query = { purpose: 'template', name: 'plan.txt' };
  const { body } = await sendFile(admin, 'uploads', 'A plan', query).expect(201);
  return { ...sample.template(), fileUrl: body.url };
};
const quest = () => ({
  title: 'Twice',
  icon: 'target',
  difficulty: 'easy',
  category: 'skill',
  deed: 'section',
  targetValue: 2,
  xpReward: 10,
  gemReward: 1,
  slot: 12,
});
const challenge = () => ({
  name: 'Twice',
  description: 'About',
  icon: 'trophy',
  duration: 7,
  minLevel: 20,
  xpMultiplier: 2,
  gemReward: 1,
  targets: [{ deed: 'section', count: 2 }],
});
const listed = (list) => async (id) =>
  (await admin.read('/api/admin/resources'))[list].find((each) => each.id === id);

it.each([
  ['tools', sample.tool, 'name', listed('tools')],
  ['case-studies', sample.caseStudy, 'title', listed('caseStudies')],
  ['templates', template, 'title', listed('templates')],
  ['quests', quest, 'title'],
  ['challenges', challenge, 'name'],
])('lets one of four saves from the same version of %s through', async (...row) => {
  const [list, make, field] = row;
  const find =
    row[3] ??
    (async (id) => (await admin.read(`/api/admin/${list}`)).find((each) => each.id === id));
  const { body: made } = await admin.post(`/api/admin/${list}`, await make()).expect(201);
  const path = `/api/admin/${list}/${made.id}`;
  const opened = await find(made.id);
  const save = (changes) => admin.put(path, { ...opened, ...changes });

  try {
    expect(opened.version).toBe(made.version);
    const answers = await Promise.all(['A', 'B', 'C', 'D'].map((name) => save({ [field]: name })));
    const [won, ...lost] = answers.toSorted((a, b) => a.status - b.status);
    expect(lost.map(({ status, body }) => `${status} ${body.code}`)).toEqual(
      Array(3).fill('409 stale_version'),
    );
    const version = opened.version + 1;
    expect(won.body.version).toBe(version);
    expect(await find(made.id)).toMatchObject({ [field]: won.body[field], version });

    await save({ [field]: 'From the newest', version }).expect(200);
    await save({ [field]: 'With no version', version: undefined }).expect(200);
    await save({ version: 'new' }).expect(400);
  } finally {
    const isKept = ['quests', 'challenges'].includes(list);
    await (isKept ? admin.put(`${path}/retirement`) : admin.delete(path));
  }
});

it('brings a deleted tool back only for a save that names no version', async () => {
  const { body: tool } = await admin.post('/api/admin/tools', sample.tool()).expect(201);
  const path = `/api/admin/tools/${tool.id}`;
  await admin.delete(path).expect(204);

  await admin.put(path, tool).expect(404);
  await admin.put(path, sample.tool()).expect(200);
  await admin.put(path, tool).expect(409);
  await admin.delete(path).expect(204);
});
