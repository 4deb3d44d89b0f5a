import { Paging } from '../accounts/inputs';
import type { AdminAction, Call } from '../call';
import type { ServiceName } from '../calls';
import type { DomainEvent } from '../event';
import { Field, line, matching, Optional, slug, Trimmed, uuid } from '../input/fields';
import { day } from '../payments/inputs';
import type { Currency } from '../payments/money';
import type { PaymentMode, Revenue } from '../payments/views';

// Analytics. Days are in UTC, and money is in major units.

export type Takings = Omit<Revenue, 'currency'>;

export interface RevenueReport {
  currency: Currency;
  mode: PaymentMode;
  totals: Takings;
  /** Every day of the period. A refund counts on the day that it was made. */
  days: { day: string; net: number }[];
}

/** Of the learners who signed up in the period, how many have done each thing since. */
export interface Funnel {
  signedUp: number;
  previewed: number;
  purchased: number;
  completed: number;
}

/** Of the learners who began a module in the period, how many have completed each section. */
export interface DropOff {
  moduleId: string;
  started: number;
  sections: Partial<Record<string, number>>;
}

export interface QuestionCount {
  moduleId: string;
  questionId: string;
  asked: number;
  missed: number;
}

export interface MissedQuestion extends QuestionCount {
  question: string;
  moduleTitle: string;
}

/** `GET /api/admin/analytics`. */
export interface AcademyReport {
  revenue: RevenueReport[];
  funnel: Funnel;
  active: { total: number; days: { day: string; learners: number }[] };
  dropOff: DropOff[];
}

// The audit trail, and a learner's timeline.

export interface ActionTaken extends AdminAction {
  /** The first stream that it added to, or null if it made no event. */
  changedStream: string | null;
}

export type ReportsOfficeEvent = {
  [Service in ServiceName]: DomainEvent<`academy.${Service}.admin-acted.v1`, ActionTaken>;
}[ServiceName];

/** The name and address are null for someone who was erased, and while `accounts` is down. */
export interface NamedUser {
  id: string;
  name: string | null;
  email: string | null;
  erased: boolean;
  /** It is no user, but the API key of this name. */
  isKey?: true;
}

export class AuditFilter extends Paging {
  @Field(uuid) @Optional() actorId?: string;
  /** The first word of the route after `/api/admin`, such as `users`. */
  @Field(slug) @Optional() area?: string;
  /** Of a request, or of what was acted on. */
  @Field(line({ max: 100 })) @Trimmed() @Optional() id?: string;
  /** The first and last day, in the admin's time zone. */
  @Field(day) @Optional() from?: string;
  @Field(day) @Optional() to?: string;
}

export interface AuditRecord {
  requestId: string;
  at: string;
  actorId: string;
  route: string;
  /** The ids in the path or, for something new, the id that it was given. */
  targets: string[];
}

/** An item of `GET /api/admin/audit`, newest first. */
export interface AuditEntry extends Omit<AuditRecord, 'actorId'> {
  actor: NamedUser;
  /** The first target, where that is a user. */
  user: NamedUser | null;
}

/** `GET /api/admin/audit/filters`: what the trail has so far. */
export interface AuditChoices {
  actors: NamedUser[];
  areas: string[];
}

export interface TimelineDetails {
  moduleId?: string;
  sectionId?: string;
  role?: string;
  score?: number;
  passed?: boolean;
  verified?: boolean;
  /** Of access: by an admin, and not by an order. */
  granted?: boolean;
  amount?: number;
  currency?: Currency;
}

export interface TimelineRecord {
  id: string;
  at: string;
  /** The middle of the event's type, such as `section-completed`. */
  fact: string;
  details: TimelineDetails;
  /** Who caused it, where that was somebody else. */
  actorId: string | null;
}

/** An item of `GET /api/admin/users/{id}/timeline`, newest first. */
export interface TimelineEntry extends Omit<TimelineRecord, 'actorId'> {
  actor: NamedUser | null;
}

// The state of the services.

export interface Backlog {
  outbox: number;
  /** Received and not handled, parked events included. */
  inbox: number;
  parked: number;
}

export interface ParkedEvent {
  id: string;
  type: string;
  requestId: string;
  error: string;
  /** How many later events of its key wait behind it. */
  holdsBack: number;
}

export interface FailingJobs {
  kind: string;
  count: number;
  /** The rest are of the one that has failed most. */
  attempts: number;
  /** That of its last attempt. */
  error?: string;
  nextTryAt: string;
  requestId: string;
}

export const jobId = matching(/^[1-9]\d{0,17}$/, 'Must be the number of a job', '42');

/** A job that is tried no more, and is kept until an admin retries or discards it. */
export interface FailedJob {
  id: string;
  kind: string;
  attempts: number;
  failedAt: string;
  /** That of the last attempt. */
  error: string;
  requestId: string;
  /** Null if the job is not mail. */
  mail: { to: string; subject: string } | null;
}

export interface Workload extends Backlog {
  /** The age of the oldest event that waits in each. */
  lagSeconds: { outbox: number; inbox: number };
  /** The oldest of them. */
  parkedEvents: ParkedEvent[];
  failingJobs: FailingJobs[];
  /** How many jobs have failed for good. */
  failed: number;
  /** The newest of them. */
  failedJobs: FailedJob[];
}

/** An item of `GET /api/admin/system`. */
export interface ServiceStatus {
  name: ServiceName;
  /** Those that this gateway reaches. */
  replicas: number;
  /** Null if it did not answer. */
  workload: Workload | null;
}

export interface Retried {
  retried: number;
}

export interface Discarded {
  discarded: number;
}

interface Page<Item> {
  items: Item[];
  total: number;
}

/** Every service answers these. */
type UpkeepCalls = Record<`${ServiceName}.workload`, Call<null, Workload>> &
  Record<`${ServiceName}.retry-parked`, Call<{ id?: string }, Retried>> &
  Record<`${ServiceName}.retry-jobs`, Call<null, Retried>> &
  Record<`${ServiceName}.retry-failed-job`, Call<{ id: string }, Retried>> &
  Record<`${ServiceName}.discard-failed-jobs`, Call<{ id?: string }, Discarded>> &
  Record<`${ServiceName}.record-action`, Call<null, null>>;

export interface ReportsOfficeCalls extends UpkeepCalls {
  'admin.report': Call<{ days: number; previewModuleIds: string[] }, AcademyReport>;
  /** Most often missed first. */
  'admin.missed-questions': Call<{ days: number; moduleIds: string[] }, QuestionCount[]>;
  'admin.audit': Call<AuditFilter, Page<AuditRecord>>;
  'admin.audit-choices': Call<null, { actorIds: string[]; areas: string[] }>;
  'admin.timeline': Call<Paging & { userId: string }, Page<TimelineRecord>>;
}
