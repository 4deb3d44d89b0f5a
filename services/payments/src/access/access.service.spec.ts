import { AccessService } from './access.service';

const entitlement = (source, courseId = 'main') => ({ courseId, source, endsAt: null });

async function listHeldSince(position, held, history) {
  const events = history.map((data, index) => ({ position: index + 1, data }));
  const repository = { listLive: async () => held };
  const eventLog = { readStream: async () => events };
  const clock = { now: () => new Date() };
  const jobs = { define: () => null };
  const access = new AccessService(null, null, null, repository, eventLog, clock, jobs);
  return access.listHeldSince('ana', position);
}

const grant = entitlement('grant');
const order = entitlement('order');

it('leaves out a source that was given later', async () => {
  expect(await listHeldSince(1, [grant, order], [order, grant])).toEqual([order]);
});

it('leaves out a source that has ended since, even if it was given again', async () => {
  expect(await listHeldSince(1, [grant], [grant, grant, grant])).toEqual([]);
});

it('is not misled by a later grant of another course', async () => {
  const other = entitlement('grant', 'bread');
  expect(await listHeldSince(1, [grant, other], [grant, other])).toEqual([grant]);
});
