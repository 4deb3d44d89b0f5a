import { Cache, readSettings } from '@academy/platform';
import { RateLimits } from '../http/rate-limit.service';
import { ApiKeyGuard } from '../api-keys/api-keys.service';

it('stops a key after 1,200 requests in a minute, and no other key', async () => {
  const services = { call: async (_, __, { key }) => ({ id: key, scopes: ['events:read'] }) };
  const limits = new RateLimits(readSettings({}), new Cache());
  const guard = new ApiKeyGuard({ get: () => 'events:read' }, services, limits);
  const use = (key) =>
    guard.canActivate({
      getArgs: () => [{ headers: { authorization: `Bearer ${key}` } }],
      getHandler: () => undefined,
    });

  for (let count = 0; count < 1200; count++) await use('busy');
  await expect(use('busy')).rejects.toMatchObject({ statusCode: 429 });
  expect(await use('other')).toBe(true);
});
