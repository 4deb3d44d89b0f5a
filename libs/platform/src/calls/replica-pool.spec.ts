import { eventually, silentLog } from '@academy/testing';
import { CallServer } from './call-server';
import { pingPattern } from './protocol';
import { ReplicaPool } from './replica-pool';

let server, replicas, gaps, isBehind;

beforeEach(async () => {
  // The last test's replicas may still report, to the list that they were given.
  const ownGaps = [];
  [gaps, isBehind] = [ownGaps, false];
  const setup = { host: '127.0.0.1', port: 0, service: 'accounts', secret: 'secret' };
  server = new CallServer({
    ...setup,

    isBehind: () => isBehind,
  });
  await new Promise((listening) => server.listen(listening));
  replicas = new ReplicaPool('accounts', [server.endpoint], {
    secret: 'secret',
    log: silentLog,
    onPossibleGap: (service) => ownGaps.push(service),
  });
  await replicas.start();
  expect(gaps).toEqual([]);
});
afterEach(() => {
  replicas.close();
  server.close();
});

const gapReported = () => eventually(() => expect(gaps).toContain('accounts'));

describe('a gateway stops relying on notices when a replica', () => {
  it('cannot send its own', async () => {
    isBehind = true;
    await gapReported();
  });

  it('dies, perhaps between a commit and its notice', async () => {
    server.close();
    await gapReported();
  });

  it('freezes, and sooner than it gives that replica up', async () => {
    server.addHandler(pingPattern('accounts'), () => new Promise(() => undefined));
    await gapReported();
    expect(replicas.usable).toHaveLength(1);
  });
});
