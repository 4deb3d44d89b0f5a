import { Version, type Versioned } from '../input/version';
import { CaseStudyInput, TemplateEdit, ToolInput, type CatalogueResources } from './resources';
import {
  BrandText,
  Contact,
  FaqText,
  LandingText,
  LegalText,
  PricingText,
  ServicesText,
  type SiteTexts,
} from './site-texts';

// The body of each `PUT`: the whole item, and the version that the edit began from.

export class ToolChange extends ToolInput {
  @Version() version?: number;
}

export class CaseStudyChange extends CaseStudyInput {
  @Version() version?: number;
}

export class TemplateChange extends TemplateEdit {
  @Version() version?: number;
}

export class ContactChange extends Contact {
  @Version() version?: number;
}

export class ServicesChange extends ServicesText {
  @Version() version?: number;
}

export class LegalChange extends LegalText {
  @Version() version?: number;
}

export class BrandChange extends BrandText {
  @Version() version?: number;
}

export class LandingChange extends LandingText {
  @Version() version?: number;
}

export class PricingChange extends PricingText {
  @Version() version?: number;
}

export class FaqChange extends FaqText {
  @Version() version?: number;
}

/** `GET /api/admin/resources`. */
export interface EditableResources {
  tools: Versioned<CatalogueResources['tools'][number]>[];
  caseStudies: Versioned<CatalogueResources['caseStudies'][number]>[];
  templates: Versioned<CatalogueResources['templates'][number]>[];
}

/** `GET /api/admin/site/texts`. */
export type EditableTexts = { [Id in keyof SiteTexts]: Versioned<SiteTexts[Id]> };
