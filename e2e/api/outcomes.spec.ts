import { readBody, Client } from '@academy/testing';

const url = process.env.ACADEMY_URL;
let admin, learner;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
});

describe('a metric', () => {
  const add = (metricType, baselineValue, currentValue, more) =>
    readBody(
      learner.post('/api/business-impact', { metricType, baselineValue, currentValue, ...more }),
    );

  it.each([
    ['revenue', 1000, 1250, 25, 25],
    ['revenue', 3, 2, -33.33, -33.33],
    ['customer_acquisition_cost', 50, 40, -20, 20],
    ['customer_acquisition_cost', 40, 50, 25, -25],
    ['efficiency', 0, 5, 0, 0],
    ['efficiency', 0, 0, 0, 0],
    ['efficiency', 5, undefined, 0, 0],
    ['efficiency', 5e-324, 5, 0, 0],
  ])('of %s from %d to %s changed by %d, and improved by %d', async (type, from, to, ...rest) => {
    const metric = await add(type, from, to, { improvementPercentage: 999 });
    expect([metric.changePercentage, metric.improvementPercentage]).toEqual(rest);
  });

  it('is self-reported until an admin verifies it, and again after an edit', async () => {
    const claims = { attributedModules: ['prompting'], verificationStatus: 'verified' };
    const { id, revision, verificationStatus } = await add('revenue', 100, 110, claims);
    expect(verificationStatus).toBe('self_reported');

    const verify = () =>
      admin.put(`/api/admin/business-impact/${id}/verification`, { verified: true, revision });
    await verify().expect(200);
    await learner.put(`/api/business-impact/${id}`, { currentValue: 110 }).expect(200);
    expect((await learner.read('/api/analytics')).totals.verifiedMetrics).toBe(1);

    await learner.put(`/api/business-impact/${id}`, { currentValue: 150 }).expect(200);
    await verify().expect(409);
    expect(await admin.read(`/api/admin/users/${learner.user.id}/business-impact`)).toMatchObject([
      {
        baselineValue: 100,
        improvementPercentage: 50,
        attributedModules: ['prompting'],
        verificationStatus: 'self_reported',
      },
    ]);
  });

  it('credits only modules of the course', async () => {
    const body = { metricType: 'revenue', attributedModules: ['unknown'] };
    const { body: error } = await learner.post('/api/business-impact', body).expect(400);
    expect(Object.keys(error.fields)).toEqual(['attributedModules']);
  });
});

it('sums returns less investments, with the actual return where there is one', async () => {
  const add = (projectedReturn) =>
    readBody(learner.post('/api/roi-calculations', { investmentAmount: 1000, projectedReturn }));
  const estimate = async () => (await learner.stats()).estimatedRoi;
  const first = await add(3000.1);
  const second = await add(500.2);
  expect([first.roiPercentage, second.roiPercentage]).toEqual([200.01, -49.98]);
  expect(await estimate()).toBe(1500.3);

  const path = `/api/roi-calculations/${first.id}`;
  expect((await learner.put(path, { actualReturn: 0 })).body).toMatchObject({
    roiPercentage: -100,
    projectedRoiPercentage: 200.01,
  });
  expect(await estimate()).toBe(-1499.8);
  expect((await learner.read('/api/analytics')).totals).toMatchObject({
    roi: -1499.8,
    totalReturn: 500.2,
  });

  await learner.put(path, { actualReturn: null }).expect(200);
  await learner.delete(`/api/roi-calculations/${second.id}`).expect(204);
  expect(await estimate()).toBe(2000.1);
});

it.each([
  ['business-impact', { metricType: 'revenue' }],
  ['roi-calculations', { investmentAmount: 1, projectedReturn: 2 }],
])("keeps a learner's %s from everyone else", async (route, body) => {
  const record = await readBody(learner.post(`/api/${route}`, body));

  await admin.put(`/api/${route}/${record.id}`, { label: 'Mine' }).expect(404);
  await admin.delete(`/api/${route}/${record.id}`).expect(404);
  expect(await (await Client.learner(url)).read(`/api/${route}`)).toEqual([]);
  expect(await learner.read(`/api/${route}`)).toEqual([record]);
});
