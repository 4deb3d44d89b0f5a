import { platformProviders, ServiceClient, type Platform } from '@academy/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { backOffice } from './admin';
import { AuthController } from './auth/auth.controller';
import { Guesses } from './sign-in/login-throttle.service';
import { OnboardingController } from './onboarding/onboarding.controller';
import { ProfileController } from './profile/profile.controller';
import { RecoveryController } from './auth/recovery.controller';
import { RedirectsController } from './auth/redirects.controller';
import { StudyPlanController } from './study-plan/study-plan.controller';
import { Course } from './course/course.service';
import { Files } from './files/files.service';
import { ModulesController } from './course/modules.controller';
import { Resources } from './resources/resources.service';
import { ResourcesController } from './resources/resources.controller';
import { HealthController } from './health/health.controller';
import { HttpErrors } from './http/http-error.filter';
import { InputPipe } from './http/input';
import { RateLimits } from './http/rate-limit.service';
import { integrations } from './integrations';
import { LiveController } from './live/live.controller';
import { OpenPages } from './live/live.service';
import { Consultations } from './mentor/mentor.service';
import { MentorController } from './mentor/mentor.controller';
import { OpenApiController } from './openapi/open-api.controller';
import { AdaptiveController } from './adaptive/adaptive.controller';
import { AnalyticsController } from './analytics/analytics.controller';
import { Certificates } from './certificates/certificates.service';
import { CertificatesController } from './certificates/certificates.controller';
import { LeaderboardController } from './leaderboard/leaderboard.controller';
import { ProgressController } from './progress/progress.controller';
import { QuizController } from './quiz/quiz.controller';
import { RewardsController } from './rewards/rewards.controller';
import { BillingController } from './orders/billing.controller';
import { CheckoutController } from './checkout/checkout.controller';
import { MailAddresser } from './orders/mail-address.worker';
import { PlansController } from './offer/plans.controller';
import { Shop } from './offer/offer.service';
import { TeamsController } from './teams/teams.controller';
import { WebhookController } from './checkout/stripe-webhook.controller';
import { Access } from './access/access.service';
import { SignInCookie } from './sign-in/sign-in-cookie.service';
import { SignInGuard } from './authorization/authorization.guard';
import { SignInStrategy } from './sign-in/sign-in.strategy';
import { SignIns } from './sign-in/sign-in.service';
import { IdentityProvider } from './single-sign-on/identity-provider.client';
import { SingleSignOnFailures } from './single-sign-on/single-sign-on-failures.service';
import { SingleSignOnStatusController } from './single-sign-on/admin-single-sign-on.controller';
import { SingleSignOnController } from './single-sign-on/single-sign-on.controller';
import { SiteController } from './site/site.controller';
import { Sites } from './site/site.service';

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
