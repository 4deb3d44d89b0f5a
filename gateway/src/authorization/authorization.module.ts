import { Module } from '@nestjs/common';
import { APP_GUARD, DiscoveryModule } from '@nestjs/core';
import { ApiKeysModule } from '../api-keys/api-keys.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { AuthorizationGuard } from './authorization.guard';
import { LargeBodyMiddleware } from './large-body.middleware';
import { RouteCheckService } from './route-check.service';

@Module({
  imports: [DiscoveryModule, ApiKeysModule, SignInModule],
  providers: [
    { provide: APP_GUARD, useClass: AuthorizationGuard },
    LargeBodyMiddleware,
    RouteCheckService,
  ],
})
export class AuthorizationModule {}
