import type { Call } from '../call';
import type { Page, Paging } from '../common/paging.input';
import type { Currency } from '../payments/money';
import type { NamedCourse, NamedUser } from './audit.contract';

export interface TimelineDetails {
  courseId?: string;
  moduleId?: string;
  sectionId?: string;
  role?: string;
  score?: number;
  passed?: boolean;
  verified?: boolean;
  /** Of access: by staff or a key, and not by an order. */
  granted?: boolean;
  /** Of access: by opening the course while it was free. */
  free?: boolean;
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
  course: NamedCourse | null;
  /** Each is null if the entry has none, or once it is deleted. */
  moduleTitle: string | null;
  sectionTitle: string | null;
}

declare module '../call' {
  interface Calls {
    'admin.timeline': Call<Paging & { userId: string }, Page<TimelineRecord>>;
  }
}
