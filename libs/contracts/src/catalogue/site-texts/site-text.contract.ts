import type { Call } from '../../call';
import type { Versioned } from '../../input';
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

/** `GET /api/admin/site/texts`. */
export type EditableTexts = { [Id in keyof SiteTexts]: Versioned<SiteTexts[Id]> };

declare module '../../call' {
  interface Calls {
    'catalogue.editable-texts': Call<null, EditableTexts>;
  }
}
