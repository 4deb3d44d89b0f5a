import { eventually, silentLog } from '@academy/testing';
import { CallServer } from './call-server';
import { pingOf } from './protocol';
import { Replicas } from './replica-pool';

let server, replicas, doubts, isBehind;

beforeEach(async () => {
  // The last test's replicas may still report, to the list that they were given.
  const ownDoubts = [];
  [doubts, isBehind] = [ownDoubts, false];
  const setup = { host: '127.0.0.1', port: 0, service: 'accounts', secret: 'secret' };
  server = new CallServer({
    ...setup,

    isBehind: () => isBehind,
  });
  await new Promise((listening) => server.listen(listening));
  replicas = new Replicas('accounts', [server.endpoint], {
    secret: 'secret',
    log: silentLog,
    onDoubt: (service) => ownDoubts.push(service),
  });
  await replicas.start();
  expect(doubts).toEqual([]);
});
afterEach(() => {
  replicas.close();
  server.close();
});

const doubted = () => eventually(() => expect(doubts).toContain('accounts'));

describe('a gateway stops relying on notices when a replica', () => {
  it('cannot send its own', async () => {
    isBehind = true;
    await doubted();
  });

  it('dies, perhaps between a commit and its notice', async () => {
    server.close();
    await doubted();
  });

  it('freezes, and sooner than it gives that replica up', async () => {
    server.addHandler(pingOf('accounts'), () => new Promise(() => undefined));
    await doubted();
    expect(replicas.usable).toHaveLength(1);
  });
});
