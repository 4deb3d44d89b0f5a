import type { CourseOutline } from '../catalogue/course.contract';
import { Paging } from '../common/paging.input';
import type { Currency } from '../payments/money';

/** What a card shows of any course. */
export interface CourseCard extends Pick<
  CourseOutline,
  'id' | 'slug' | 'title' | 'description' | 'imageUrl' | 'access' | 'extras'
> {
  moduleCount: number;
  estimatedMinutes: number;
}

/** An item of `GET /api/courses`, which is the same for everyone. */
export interface CourseListing extends CourseCard {
  /** Anyone who signs in has all of it: it is a free course, or the academy is open to all. */
  free: boolean;
  /** The product that sells it alone. This and the price are null while it is not sold so. */
  productId: string | null;
  /** In major units. */
  price: number | null;
  currency: Currency | null;
}

export type CourseListings = CourseListing[];

/** An item of `GET /api/my-courses`: a course that the learner owns, teaches or has begun. */
export interface MyCourse extends CourseCard, Pick<CourseOutline, 'status'> {
  /** Whether the whole course is open to them, and not only its previews. */
  hasAccess: boolean;
  completedCount: number;
  /** It is 100 only when every module is complete. */
  percent: number;
  /** Null until they begin. */
  lastStudiedAt: string | null;
  /** Where to continue. Null when nothing that is open to them is left to do. */
  nextModule: { id: string; title: string } | null;
  /** Null until it is issued, and while it is revoked. */
  certificateId: string | null;
}

/** What the app must know of the catalogue before it draws anything. */
export interface CatalogueStart {
  count: number;
  first: Pick<CourseOutline, 'id' | 'extras'> | null;
}

/** Without a limit, a caller gets the whole catalogue. */
export class ListingPaging extends Paging {
  override limit = 1000;
}
