import type { Platform } from '@academy/platform';
import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { AccountsModule } from './accounts/accounts.module';
import { AdaptiveModule } from './adaptive/adaptive.module';
import { AnalyticsModule } from './analytics/analytics.module';
import { AssessmentModule } from './assessment/assessment.module';
import { ApiKeysModule } from './api-keys/api-keys.module';
import { AuditModule } from './audit/audit.module';
import { AuthModule } from './auth/auth.module';
import { AuthorizationModule } from './authorization/authorization.module';
import { CertificatesModule } from './certificates/certificates.module';
import { CheckoutModule } from './checkout/checkout.module';
import { CouponsModule } from './coupons/coupons.module';
import { CourseModule } from './course/course.module';
import { EventSchemasModule } from './event-schemas/event-schemas.module';
import { ExercisesModule } from './exercises/exercises.module';
import { FeedModule } from './feed/feed.module';
import { FilesModule } from './files/files.module';
import { GoalsModule } from './goals/goals.module';
import { HealthModule } from './health/health.module';
import { HttpModule } from './http/http.module';
import { LaunchModule } from './launch/launch.module';
import { LeaderboardModule } from './leaderboard/leaderboard.module';
import { LearnersModule } from './learners/learners.module';
import { ListingsModule } from './listings/listings.module';
import { LiveModule } from './live/live.module';
import { MentorModule } from './mentor/mentor.module';
import { NotesModule } from './notes/notes.module';
import { OfferModule } from './offer/offer.module';
import { OnboardingModule } from './onboarding/onboarding.module';
import { OpenApiModule } from './openapi/open-api.module';
import { OrdersModule } from './orders/orders.module';
import { type GatewayOptions, PlatformModule } from './platform.module';
import { PlaybookModule } from './playbook/playbook.module';
import { PrivacyModule } from './privacy/privacy.module';
import { ProfileModule } from './profile/profile.module';
import { ProgressModule } from './progress/progress.module';
import { QuizModule } from './quiz/quiz.module';
import { ReportsModule } from './reports/reports.module';
import { ResourcesModule } from './resources/resources.module';
import { RewardsModule } from './rewards/rewards.module';
import { SearchModule } from './search/search.module';
import { SignInModule } from './sign-in/sign-in.module';
import { SingleSignOnModule } from './single-sign-on/single-sign-on.module';
import { SiteModule } from './site/site.module';
import { StaffQuestionsModule } from './staff-questions/staff-questions.module';
import { StaffModule } from './staff/staff.module';
import { StudyPlanModule } from './study-plan/study-plan.module';
import { SystemModule } from './system/system.module';
import { TeamsModule } from './teams/teams.module';
import { TransfersModule } from './transfers/transfers.module';
import { TwoStepModule } from './two-step/two-step.module';
import { UsersModule } from './users/users.module';
import { WebAppModule } from './web-app/web-app.module';
import { WebhooksModule } from './webhooks/webhooks.module';

@Module({
  imports: [
    AccessModule,
    AccountsModule,
    AssessmentModule,
    AdaptiveModule,
    AnalyticsModule,
    ApiKeysModule,
    AuditModule,
    AuthModule,
    AuthorizationModule,
    CertificatesModule,
    CheckoutModule,
    CouponsModule,
    CourseModule,
    EventSchemasModule,
    ExercisesModule,
    FeedModule,
    FilesModule,
    GoalsModule,
    HealthModule,
    HttpModule,
    LaunchModule,
    LeaderboardModule,
    LearnersModule,
    ListingsModule,
    LiveModule,
    MentorModule,
    NotesModule,
    OfferModule,
    OnboardingModule,
    OpenApiModule,
    OrdersModule,
    PlaybookModule,
    PrivacyModule,
    ProfileModule,
    ProgressModule,
    QuizModule,
    ReportsModule,
    ResourcesModule,
    RewardsModule,
    SearchModule,
    SignInModule,
    SingleSignOnModule,
    SiteModule,
    StaffModule,
    StaffQuestionsModule,
    StudyPlanModule,
    SystemModule,
    TeamsModule,
    TransfersModule,
    TwoStepModule,
    UsersModule,
    WebAppModule,
    WebhooksModule,
  ],
})
export class GatewayModule {
  static forRoot(platform: Platform, options: GatewayOptions): DynamicModule {
    return { module: GatewayModule, imports: [PlatformModule.forRoot(platform, options)] };
  }
}
