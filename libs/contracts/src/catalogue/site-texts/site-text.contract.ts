import type { Call, OpenCall } from '../../call';
import type { Versioned } from '../../input';
import type { CourseRef } from '../course-id';
import type { BrandText } from './brand.input';
import type { Contact } from './contact.input';
import type { FaqText } from './faq.input';
import type { LandingText } from './landing.input';
import type { LegalText } from './legal.input';
import type { PricingText } from './pricing.input';
import type { ServicesText } from './services.input';

/** `GET /api/site/texts`. */
export interface SiteTexts {
  contact: Contact;
  services: ServicesText;
  terms: LegalText;
  privacy: LegalText;
  brand: BrandText;
  landing: LandingText;
  pricing: PricingText;
  faq: FaqText;
}

/** Each course has its own of these. The other texts are the whole academy's. */
export const SALES_TEXT_IDS = ['landing', 'pricing', 'faq', 'services'] as const;

export type SalesTextId = (typeof SALES_TEXT_IDS)[number];
export type SalesTexts = Pick<SiteTexts, SalesTextId>;

export const isSalesTextId = (id: string): id is SalesTextId =>
  SALES_TEXT_IDS.some((each) => each === id);

/** `GET /api/admin/site/sales-texts`. A text that the course does not have yet is at version 0. */
export interface EditableSalesTexts {
  landing: Versioned<LandingText>;
  pricing: Versioned<PricingText>;
  faq: Versioned<FaqText>;
  services: Versioned<ServicesText>;
}

/** `GET /api/admin/site/texts`. */
export type EditableTexts = { [Id in keyof SiteTexts]: Versioned<SiteTexts[Id]> };

declare module '../../call' {
  interface Calls {
    /** The sales texts among them are for a visitor to whom no course is on show. */
    'catalogue.academy-texts': OpenCall<null, SiteTexts>;
    'catalogue.editable-texts': Call<CourseRef, EditableTexts>;
  }
}
