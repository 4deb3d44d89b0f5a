import { IsLowercase, IsString, IsUUID } from 'class-validator';
import type { Call } from '../call';
import type { CourseState } from '../catalogue/course.contract';
import { Paging, type Page } from '../common/paging.input';
import type { DomainEvent } from '../event';
import { IsDay, IsOptionalNotNull, IsSingleLine, IsSlug, Length, Trim } from '../input';
import type { AdminAction } from '../request-context';
import type { ServiceName } from '../service-name';

/** The name and address are null for someone who was erased, and while `accounts` is down. */
export interface NamedUser {
  id: string;
  name: string | null;
  email: string | null;
  erased: boolean;
  /** It is no user, but the API key of this name. */
  isKey?: true;
}

export interface NamedCourse {
  id: string;
  /** Null once it is deleted, and while `catalogue` is down. */
  title: string | null;
}

export interface NamedModule {
  id: string;
  title: string;
}

export class AuditFilter extends Paging {
  @IsOptionalNotNull()
  @IsUUID()
  @IsLowercase()
  actorId?: string;

  /** The first word of the route after `/api/admin`, such as `users`. */
  @IsOptionalNotNull()
  @IsSlug()
  area?: string;

  /** Of a request, or of what was acted on. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  id?: string;

  /** The first and last day, in the admin's time zone. */
  @IsOptionalNotNull()
  @IsDay()
  from?: string;

  @IsOptionalNotNull()
  @IsDay()
  to?: string;
}

export interface AuditRecord {
  requestId: string;
  at: string;
  actorId: string;
  route: string;
  /** The ids in the path or, for something new, the id that it was given. */
  targets: string[];
  /** The target that is a user. */
  userId: string | null;
  courseId: string | null;
  /** The status and the access that it gave the course, where it changed them. */
  newStates: CourseState[];
}

/** An item of `GET /api/admin/audit`, newest first. */
export interface AuditEntry extends Omit<AuditRecord, 'actorId' | 'userId' | 'courseId'> {
  actor: NamedUser;
  /** The target that is a user. */
  user: NamedUser | null;
  /** The first target, where that is a module that still exists. */
  module: NamedModule | null;
  /** The course that the request named, or else the one that its module is in. */
  course: NamedCourse | null;
}

/** `GET /api/admin/audit/filters`: what the trail has so far. */
export interface AuditChoices {
  actors: NamedUser[];
  areas: string[];
}

export interface ActionTaken extends AdminAction {
  /** The first stream that it added to, or null if it made no event. */
  changedStream: string | null;
}

export type AdminActed = {
  [Service in ServiceName]: DomainEvent<`academy.${Service}.admin-acted.v1`, ActionTaken>;
}[ServiceName];

declare module '../call' {
  interface Calls {
    'admin.audit': Call<AuditFilter, Page<AuditRecord>>;
    'admin.audit-choices': Call<null, { actorIds: string[]; areas: string[] }>;
  }
}

declare module '../event' {
  interface Events {
    audit: AdminActed;
  }
}
