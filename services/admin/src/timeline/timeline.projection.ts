import { FREE, isGrantSource, type EventOf, type TimelineDetails } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { TimelineRepository } from './timeline.repository';

const TYPES = [
  'academy.accounts.account-registered.v1',
  'academy.accounts.learner-imported.v1',
  'academy.accounts.email-verified.v1',
  'academy.accounts.email-changed.v1',
  'academy.accounts.password-changed.v1',
  'academy.accounts.two-step-turned-on.v1',
  'academy.accounts.two-step-turned-off.v1',
  'academy.accounts.two-step-reset.v1',
  'academy.accounts.recovery-code-used.v1',
  'academy.accounts.profile-changed.v1',
  'academy.accounts.onboarding-answered.v1',
  'academy.accounts.role-changed.v1',
  'academy.accounts.staff-role-given.v1',
  'academy.accounts.staff-role-removed.v1',
  'academy.accounts.account-erased.v1',
  'academy.progress.section-completed.v1',
  'academy.progress.work-handed-in.v1',
  'academy.progress.work-reviewed.v1',
  'academy.progress.exercise-completed.v1',
  'academy.progress.video-watched.v1',
  'academy.progress.attempt-graded.v1',
  'academy.progress.module-completed.v1',
  'academy.progress.assessment-completed.v1',
  'academy.progress.metric-checked.v1',
  'academy.progress.course-completed.v1',
  'academy.progress.certificate-revoked.v1',
  'academy.progress.certificate-reinstated.v1',
  'academy.payments.order-placed.v1',
  'academy.payments.payment-failed.v1',
  'academy.payments.order-paid.v1',
  'academy.payments.order-refunded.v1',
  'academy.payments.refund-failed.v1',
  'academy.payments.refund-held.v1',
  'academy.payments.inquiry-opened.v1',
  'academy.payments.dispute-opened.v1',
  'academy.payments.dispute-won.v1',
  'academy.payments.dispute-lost.v1',
  'academy.payments.access-given.v1',
  'academy.payments.access-ended.v1',
  'academy.mentor.question-asked.v1',
] as const;

type Type = (typeof TYPES)[number];
type Data = EventOf<Type>['data'];

/** An order's events go under the order, which may get its buyer later, or another one. */
function findSubjectId(data: Data): string {
  if ('orderId' in data) return data.orderId;
  return 'userId' in data ? data.userId : data.learnerId;
}

function toDetails(data: Data): TimelineDetails {
  const { moduleId, sectionId, role, score, passed, verified, amount } = data as TimelineDetails;
  const granted = 'hasAccess' in data ? isGrantSource(data.source) : undefined;
  const free = 'hasAccess' in data ? data.source === FREE : undefined;
  const courseId = ('courseId' in data ? data.courseId : null) ?? undefined;
  return { courseId, moduleId, sectionId, role, score, passed, verified, amount, granted, free };
}

@Projection()
export class TimelineProjection implements BatchProjection<Type> {
  readonly name = 'timeline';
  readonly version = 2;
  readonly tables = ['admin.timeline'];
  readonly types = TYPES;

  constructor(private readonly timelineRepository: TimelineRepository) {}

  apply(events: EventOf<Type>[]): Promise<void> {
    return this.timelineRepository.add(
      events.map(({ id, type, time, streamversion, actorid, data }) => ({
        subjectId: findSubjectId(data),
        at: time,
        id,
        version: streamversion,
        fact: type.split('.')[2],
        details: toDetails(data),
        actorId: actorid,
      })),
    );
  }
}
