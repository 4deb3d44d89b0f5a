import { Cache, readSettings } from '@academy/platform';
import { ApiKeysService } from '../api-keys/api-keys.service';
import { RateLimitService } from '../http/rate-limit.service';
import { AuthorizationGuard } from './authorization.guard';

const services = { call: async (_, __, { key }) => ({ id: key, scopes: ['events:read'] }) };
const limits = new RateLimitService(readSettings({}), new Cache());
const guard = new AuthorizationGuard(null, new ApiKeysService(services), limits);

const call = (permission, key) =>
  guard.canActivate({
    getArgs: () => [
      {
        routeOptions: { config: { declared: { permission } } },
        headers: { authorization: `Bearer ${key}` },
      },
    ],
  });

it('lets nobody into a route that declares no permission', async () => {
  expect(await call(undefined, 'any')).toBe(false);
});

it('stops a key after 1,200 requests in a minute, and no other key', async () => {
  for (let count = 0; count < 1200; count++) await call('events:read', 'busy');
  await expect(call('events:read', 'busy')).rejects.toMatchObject({ statusCode: 429 });
  expect(await call('events:read', 'other')).toBe(true);
});
