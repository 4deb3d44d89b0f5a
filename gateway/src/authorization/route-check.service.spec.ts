import { Controller, Get, Module, Post } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { Audited, Authorize, NotAudited } from '../routing';
import { RouteCheckService } from './route-check.service';

/** Starts an application whose only route has these decorators. */
async function start(...decorators) {
  class ThingsController {
    handle() {
      return null;
    }
  }
  const { prototype } = ThingsController;
  const descriptor = Object.getOwnPropertyDescriptor(prototype, 'handle');
  Reflect.decorate(decorators, prototype, 'handle', descriptor);
  Controller('api/things')(ThingsController);

  @Module({
    imports: [DiscoveryModule],
    controllers: [ThingsController],
    providers: [RouteCheckService],
  })
  class TestModule {}

  const options = { logger: false, abortOnError: false };
  await (await NestFactory.createApplicationContext(TestModule, options)).close();
  return 'started';
}

it('stops the start at a route that declares no permission, and names it', async () => {
  await expect(start(Get(':id'))).rejects.toThrow(
    'GET /api/things/:id (ThingsController.handle) declares no permission',
  );
});

it.each(['coupons:write', 'access:write'])(
  'stops the start at a write that needs %s and says nothing of the audit trail',
  async (permission) => {
    await expect(start(Post(), Authorize(permission))).rejects.toThrow(
      'POST /api/things (ThingsController.handle) does not say whether it is audited',
    );
  },
);

it.each([
  ['a public route', [Get(), Authorize('public')]],
  ["a learner's write", [Post(), Authorize('signed-in')]],
  ["an admin's read", [Get(), Authorize('coupons:read')]],
  ['an audited write', [Post(), Authorize('coupons:write'), Audited()]],
  [
    'a write that is declared not to be audited',
    [NotAudited(), Authorize('coupons:write'), Post()],
  ],
])('starts with %s', async (_, decorators) => {
  expect(await start(...decorators)).toBe('started');
});
