import { platformProviders, Services, type Platform } from '@academy/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { AdminModulesController } from './admin/modules.controller';
import { AdminUsersController } from './admin/users.controller';
import { AuthController } from './auth/auth.controller';
import { Guesses } from './auth/guesses';
import { ProfileController } from './auth/profile.controller';
import { RecoveryController } from './auth/recovery.controller';
import { RedirectsController } from './auth/redirects.controller';
import { Course } from './course/course';
import { ModulesController } from './course/modules.controller';
import { SiteController } from './course/site.controller';
import { HealthController } from './health/health.controller';
import { HttpErrors } from './http/http-errors';
import { InputPipe } from './http/input';
import { RateLimits } from './http/rate-limits';
import { LiveController } from './live/live.controller';
import { OpenPages } from './live/open-pages';
import { OpenApi, OpenApiController } from './openapi/openapi.controller';
import { ProgressController } from './progress/progress.controller';
import { QuizController } from './progress/quiz.controller';
import { SignInCookie } from './sign-in/sign-in-cookie';
import { SignInGuard } from './sign-in/sign-in.guard';
import { SignInStrategy } from './sign-in/sign-in.strategy';
import { SignIns } from './sign-in/sign-ins';
import { IdentityProvider } from './single-sign-on/identity-provider';
import { SingleSignOnController } from './single-sign-on/single-sign-on.controller';

@Module({
  controllers: [
    HealthController,
    OpenApiController,
    SiteController,
    RedirectsController,
    AuthController,
    RecoveryController,
    SingleSignOnController,
    ProfileController,
    ModulesController,
    ProgressController,
    QuizController,
    LiveController,
    AdminModulesController,
    AdminUsersController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: SignInGuard },
    { provide: APP_PIPE, useClass: InputPipe },
    { provide: APP_FILTER, useClass: HttpErrors },
    RateLimits,
    SignInStrategy,
    SignInCookie,
    SignIns,
    Guesses,
    IdentityProvider,
    Course,
    OpenPages,
    OpenApi,
  ],
})
export class GatewayModule {
  static on(platform: Platform, services: Services): DynamicModule {
    return {
      module: GatewayModule,
      providers: [...platformProviders(platform), { provide: Services, useValue: services }],
    };
  }
}
