import { FakeReceiver } from '@academy/testing';
import { AddressPolicyService } from './address-policy.service';
import { WebhookClient } from './webhook.client';

describe('the address policy', () => {
  const allows = (address, networks) =>
    new AddressPolicyService(networks, () => undefined).allows(address);

  // These are only judged: nothing connects to them.
  it.each([
    '127.0.0.1',
    '127.9.9.9',
    '0.0.0.0',
    '10.1.2.3',
    '172.31.0.1',
    '192.168.0.1',
    '100.64.0.1',

    '169.254.0.1',
    '198.18.0.1',
    '224.0.0.1',
    '255.255.255.255',
    '::',
    '::1',
    'fd00::1',
    'fe80::1',
    '::ffff:10.0.0.1',
    '::7f00:1',
    '64:ff9b::a00:1',
    '2002:a00:1::',
    'fec0::1',
  ])('refuses %s', (address) => {
    expect(allows(address)).toBe(false);
  });

  it.each(['172.32.0.1', '11.0.0.1', '2600::1', '::ffff:11.0.0.1'])('allows %s', (address) => {
    expect(allows(address)).toBe(true);
  });

  it.each([
    ['loopback', '::1', '10.0.0.1'],
    ['uniquelocal', '192.168.1.1', '169.254.0.1'],
    ['fd00::/8, 10.1.0.0/16', '10.1.9.9', '10.2.0.1'],
    ['10.0.0.7', '::ffff:10.0.0.7', '10.0.0.8'],
  ])('with %s listed, allows %s and still refuses %s', (networks, listed, other) => {
    expect([allows(listed, networks), allows(other, networks)]).toEqual([true, false]);
  });
});

describe('a webhook client', () => {
  const REFUSED = { status: null, problem: expect.stringContaining('WEBHOOK_PRIVATE_NETWORKS') };
  let receiver, client, resolvesTo;

  function send(networks, host = 'hooks.test', timeoutMs = 30_000) {
    const resolve = async () => resolvesTo.map((address) => ({ address, family: 4 }));
    client ??= new WebhookClient(new AddressPolicyService(networks, resolve));
    const url = new URL(receiver.url.replace('127.0.0.1', host));
    return client.send(
      { method: 'POST', url, headers: { connection: 'close' }, body: '{}' },
      timeoutMs,
    );
  }

  beforeEach(async () => {
    [receiver, client, resolvesTo] = [await new FakeReceiver().start(), undefined, ['127.0.0.1']];
  });
  afterEach(async () => {
    client.close();
    await receiver.stop();
  });

  it.each(['hooks.test', '127.0.0.1', '0x7f.1'])('does not reach loopback by %s', async (host) => {
    expect(await send(undefined, host)).toEqual(REFUSED);
    expect(receiver.requests).toEqual([]);
  });

  it('reaches it if the operator allows it', async () => {
    expect(await send('loopback')).toEqual({ status: 204 });
    expect(receiver.requests[0].headers.host).toMatch(/^hooks\.test:/);
  });

  it('checks at each connection, since a name can change', async () => {
    expect(await send('127.0.0.1')).toEqual({ status: 204 });
    resolvesTo = ['127.0.0.2'];
    expect(await send()).toEqual(REFUSED);
  });

  it('stops waiting for an answer', async () => {
    receiver.answer = () => 'hang';
    expect(await send('loopback', 'hooks.test', 50)).toEqual({
      status: null,
      problem: 'No answer in 0.05 s',
    });
  });
});
