import { AccessService } from './access.service';

function listHeldSince(position, sources, history) {
  const events = history.map((source, index) => ({ position: index + 1, data: { source } }));
  const repository = { listSources: async () => sources };
  const eventLog = { readStream: async () => events };
  const access = new AccessService(null, null, null, repository, eventLog);
  return access.listSourcesHeldSince('ana', position);
}

it('leaves out a source that was given later', async () => {
  expect(await listHeldSince(1, ['grant', 'order'], ['order', 'grant'])).toEqual(['order']);
});

it('leaves out a source that has ended since, even if it was given again', async () => {
  expect(await listHeldSince(1, ['grant'], ['grant', 'grant', 'grant'])).toEqual([]);
});
