import { SampleServices } from '@academy/testing/sample-services';
import { PrivateMessages } from '..';

let services, shop, billing;

beforeAll(async () => {
  services = await SampleServices.open();
  ({ shop, billing } = services);
});
beforeEach(() => services.reset());
afterAll(() => services.close());

it('keeps a private message until its receiver has committed, and no longer', async () => {
  await new PrivateMessages(shop).send('shop.address', { email: 'ana@example.com' });
  const receive = () => new PrivateMessages(billing).receive('shop.address');

  const failing = billing.transaction(() =>
    receive().then(() => Promise.reject(new Error('Crash'))),
  );
  await expect(failing).rejects.toThrow('Crash');
  expect(await receive()).toEqual([{ email: 'ana@example.com' }]);
  expect(await receive()).toEqual([]);
});
