import type { AccountEvent } from './accounts/events';
import type { ContentOfficeEvent } from './admin/content';
import type { PeopleOfficeEvent } from './admin/people';
import type { ReportsOfficeEvent } from './admin/reports';
import type { SellingOfficeEvent } from './admin/selling';
import type { LearnerImported } from './admin/learner-import';
import type { ModuleEvent, ResourceEvent } from './catalogue/events';
import type { RecordedEvent } from './event';
import type { ExchangeEvent } from './mentor/events';
import type { AccessEvent, CouponEvent, OfferEvent, OrderEvent } from './payments/events';
import type { TeamEvent } from './payments/teams';
import type { AssessmentCompleted } from './progress/assessment';
import type { CertificateEvent } from './progress/certificates';
import type { AttemptEvent, LearningEvent, StreakExtended, TimeStudied } from './progress/events';
import type { MetricChecked } from './progress/outcomes';
import type { CardEvent, RoundCutShort } from './progress/review';
import type { FreezeBought, GoalStarted, RewardEarned } from './progress/rewards';

export type AcademyEvent =
  | AccountEvent
  | ModuleEvent
  | LearningEvent
  | AttemptEvent
  | TimeStudied
  | StreakExtended
  | RewardEarned
  | GoalStarted
  | FreezeBought
  | AssessmentCompleted
  | CardEvent
  | RoundCutShort
  | MetricChecked
  | CertificateEvent
  | ResourceEvent
  | OfferEvent
  | OrderEvent
  | TeamEvent
  | AccessEvent
  | CouponEvent
  | ExchangeEvent
  | ContentOfficeEvent
  | PeopleOfficeEvent
  | ReportsOfficeEvent
  | SellingOfficeEvent
  | LearnerImported;

export type EventType = AcademyEvent['type'];
export type EventOf<Type extends EventType> = RecordedEvent<Extract<AcademyEvent, { type: Type }>>;
