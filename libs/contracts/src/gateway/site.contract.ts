import type { CourseOutline } from '../catalogue/course.contract';
import type { ModuleSummary } from '../catalogue/module.contract';
import type { BrandText, SiteTexts } from '../catalogue/site-texts';
import type { Offer } from '../payments/offer.contract';

export interface Brand extends Pick<BrandText, 'name' | 'tagline'> {
  /** The logo, or a mark made in its place. Null for the app's own. */
  icon: string | null;
  /** CSS that sets the colour's tokens. */
  styles: string;
}

/** What the app's page arrives with, to draw from before any call is answered. */
export interface FirstPaint extends Pick<SiteTexts, 'landing'> {
  brand: Brand;
}

/** What anyone may know about the academy: `GET /api/site`. */
export interface Site extends FirstPaint, Pick<SiteTexts, 'pricing' | 'faq'> {
  /**
   * The course that was asked for. Its sales texts, offer, counts and modules are those here. If none
   * was, it is the main course for those who may see it, or else the first listed one, or else null.
   */
  course: CourseOutline | null;
  /** How many courses the catalogue lists. */
  courseCount: number;
  accessMode: 'paid' | 'open';
  singleSignOn: boolean;
  /** The only origin at which passkeys work. Null if the academy's address cannot have them. */
  passkeyOrigin: string | null;
  /** Null when the course is not sold, and while `payments` has never been reached. */
  offer: Offer | null;
  toolCount: number;
  templateCount: number;
  modules: Pick<
    ModuleSummary,
    | 'id'
    | 'title'
    | 'description'
    | 'chapter'
    | 'category'
    | 'estimatedMinutes'
    | 'imageUrl'
    | 'preview'
  >[];
}
