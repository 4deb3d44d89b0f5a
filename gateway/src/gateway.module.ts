import { platformProviders, ServiceClient, type Platform } from '@academy/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { backOffice } from './admin';
import { AuthController } from './auth/auth.controller';
import { Guesses } from './auth/guesses';
import { OnboardingController } from './auth/onboarding.controller';
import { ProfileController } from './auth/profile.controller';
import { RecoveryController } from './auth/recovery.controller';
import { RedirectsController } from './auth/redirects.controller';
import { StudyPlanController } from './auth/study-plan.controller';
import { Course } from './course/course';
import { Files } from './course/files';
import { ModulesController } from './course/modules.controller';
import { Resources } from './course/resources';
import { ResourcesController } from './course/resources.controller';
import { HealthController } from './health/health.controller';
import { HttpErrors } from './http/http-errors';
import { InputPipe } from './http/input';
import { RateLimits } from './http/rate-limits';
import { integrations } from './integrations';
import { LiveController } from './live/live.controller';
import { OpenPages } from './live/open-pages';
import { Consultations } from './mentor/consultations';
import { MentorController } from './mentor/mentor.controller';
import { OpenApiController } from './openapi/openapi.controller';
import { AdaptiveController } from './progress/adaptive.controller';
import { AnalyticsController } from './progress/analytics.controller';
import { Certificates } from './progress/certificates';
import { CertificatesController } from './progress/certificates.controller';
import { LeaderboardController } from './progress/leaderboard.controller';
import { ProgressController } from './progress/progress.controller';
import { QuizController } from './progress/quiz.controller';
import { RewardsController } from './progress/rewards.controller';
import { BillingController } from './selling/billing.controller';
import { CheckoutController } from './selling/checkout.controller';
import { MailAddresser } from './selling/mail-addresser';
import { PlansController } from './selling/plans.controller';
import { Shop } from './selling/shop';
import { TeamsController } from './selling/teams.controller';
import { WebhookController } from './selling/webhook.controller';
import { Access } from './sign-in/access';
import { SignInCookie } from './sign-in/sign-in-cookie';
import { SignInGuard } from './sign-in/sign-in.guard';
import { SignInStrategy } from './sign-in/sign-in.strategy';
import { SignIns } from './sign-in/sign-ins';
import { IdentityProvider } from './single-sign-on/identity-provider';
import { SingleSignOnFailures } from './single-sign-on/single-sign-on-failures';
import { SingleSignOnStatusController } from './single-sign-on/single-sign-on-status.controller';
import { SingleSignOnController } from './single-sign-on/single-sign-on.controller';
import { SiteController } from './site/site.controller';
import { Sites } from './site/sites';

@Module({
  controllers: [
    HealthController,
    OpenApiController,
    SiteController,
    RedirectsController,
    AuthController,
    RecoveryController,
    SingleSignOnController,
    SingleSignOnStatusController,
    ProfileController,
    OnboardingController,
    StudyPlanController,
    ModulesController,
    ResourcesController,
    ProgressController,
    QuizController,
    RewardsController,
    LeaderboardController,
    AdaptiveController,
    AnalyticsController,
    CertificatesController,
    MentorController,
    LiveController,
    PlansController,
    CheckoutController,
    WebhookController,
    BillingController,
    TeamsController,
    ...backOffice.controllers,
    ...integrations.controllers,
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
    SingleSignOnFailures,
    Access,
    Course,
    Resources,
    Files,
    Shop,
    MailAddresser,
    Sites,
    Certificates,
    Consultations,
    OpenPages,
    ...backOffice.providers,
    ...integrations.providers,
  ],
})
export class GatewayModule {
  static on(platform: Platform, services: ServiceClient): DynamicModule {
    return {
      module: GatewayModule,
      providers: [...platformProviders(platform), { provide: ServiceClient, useValue: services }],
    };
  }
}
