import 'reflect-metadata';
import './catalogue/module.upcaster';

export * from './access';
export type * from './call';
export type * from './event';
export * from './json-schema';
export type * from './private-messages';
export * from './refusal';
export type * from './request-context';
export * from './service-name';
export * from './upcaster';

export * from './accounts/account.contract';
export * from './accounts/certificate-name.contract';
export * from './accounts/email.contract';
export * from './accounts/enrolment.contract';
export * from './accounts/learner-import.contract';
export type * from './accounts/mail-check.contract';
export * from './accounts/onboarding.contract';
export * from './accounts/password.contract';
export * from './accounts/privacy.contract';
export * from './accounts/sign-in.contract';
export type * from './accounts/single-sign-on.contract';
export * from './accounts/study-plan.contract';
export type * from './accounts/time-zone.contract';
export * from './accounts/user.contract';

export type * from './admin/analytics.contract';
export * from './admin/api-key.contract';
export * from './admin/audit.contract';
export type * from './admin/backup.contract';
export * from './admin/event-types';
export * from './admin/feed.contract';
export type * from './admin/public.events';
export type * from './admin/timeline.contract';
export * from './admin/webhook.contract';

export * from './catalogue/case-study.contract';
export * from './catalogue/category.contract';
export * from './catalogue/course-archive.contract';
export * from './catalogue/file.contract';
export * from './catalogue/module-version.contract';
export * from './catalogue/module.contract';
export * from './catalogue/module.input';
export type * from './catalogue/question-import.contract';
export type * from './catalogue/resource.contract';
export * from './catalogue/search.contract';
export * from './catalogue/site-text.contract';
export * from './catalogue/tags';
export * from './catalogue/template.contract';
export * from './catalogue/tool.contract';
export * from './catalogue/video';

export * from './common/encodings';
export * from './common/import.contract';
export * from './common/link-token.input';
export * from './common/paging.input';
export * from './common/system.contract';
export * from './common/table-import.contract';

export type * from './gateway/launch-checklist.contract';
export type * from './gateway/learner.contract';
export type * from './gateway/live.contract';
export type * from './gateway/site.contract';

export * from './input';

export * from './mentor/conversation.contract';
export type * from './mentor/conversation.events';
export type * from './mentor/gap.contract';
export type * from './mentor/model.contract';
export * from './mentor/usage.contract';

export type * from './payments/access.contract';
export * from './payments/billing.contract';
export * from './payments/checkout.contract';
export * from './payments/claim.contract';
export * from './payments/coupon.contract';
export type * from './payments/mail.contract';
export * from './payments/money';
export * from './payments/offer.contract';
export type * from './payments/order-problem.contract';
export * from './payments/order.contract';
export type * from './payments/order.events';
export * from './payments/refund.contract';
export type * from './payments/revenue.contract';
export * from './payments/team.contract';

export * from './progress/analytics.contract';
export * from './progress/assessment.contract';
export * from './progress/bookmark.contract';
export type * from './progress/certificate.contract';
export * from './progress/goal-definition.contract';
export * from './progress/goal.contract';
export * from './progress/leaderboard.contract';
export * from './progress/learning.contract';
export * from './progress/metric.contract';
export type * from './progress/path.contract';
export * from './progress/percent';
export * from './progress/quiz.contract';
export * from './progress/review.contract';
export type * from './progress/reward.contract';
export * from './progress/roi.contract';
export type * from './progress/stats.contract';
export type * from './progress/streak.contract';
export * from './progress/study-time.contract';
