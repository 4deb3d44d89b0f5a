import type { Call } from '../call';
import {
  Clearable,
  exactEmail,
  Field,
  flag,
  line,
  link,
  list,
  matching,
  NestedList,
  oneOf,
  refined,
  Tidy,
  Trimmed,
  visible,
  type Rule,
} from '../input/fields';
import { Version, type Versioned } from '../input/version';

const short = line({ max: 200 });
const paragraph = visible({ max: 1000 });

class SiteText {
  /** Set on what is shipped. The app marks such contact, services and legal texts as samples. */
  @Field(flag) sample = false;
}

export class Contact extends SiteText {
  @Field(exactEmail) @Trimmed() supportEmail!: string;
  @Field(exactEmail) @Trimmed() privacyEmail!: string;
  @Field(link) @Trimmed() @Clearable() website: string | null = null;
}

export class Card {
  @Field(short) @Trimmed() title!: string;
  @Field(paragraph) @Trimmed() description!: string;
}

export class ServiceCard extends Card {
  @Field(list(short, { max: 8 })) points: string[] = [];
}

export class ActionCard extends Card {
  @Field(short) @Trimmed() label!: string;
  /** Without one, the button writes to the support address. */
  @Field(link) @Trimmed() @Clearable() url: string | null = null;
}

export class Figure {
  @Field(line({ max: 20 })) @Trimmed() value!: string;
  @Field(short) @Trimmed() label!: string;
}

export class ServicesText extends SiteText {
  @Field(short) @Trimmed() headline!: string;
  @Field(paragraph) @Trimmed() introduction!: string;
  @NestedList(() => ServiceCard, { max: 12 }) services!: ServiceCard[];
  @NestedList(() => Figure, { max: 8 }) figures!: Figure[];
  @NestedList(() => Card, { max: 12 }) team!: Card[];
  @NestedList(() => ActionCard, { max: 6 }) actions!: ActionCard[];
}

export class LegalText extends SiteText {
  /**
   * Markdown, in which the app fills in {supportEmail}, {privacyEmail}, {course}, {price} and
   * {guaranteeDays}.
   */
  @Field(visible({ max: 300_000 })) content!: string;
}

export const SHIPPED_NAME = 'AI Business Academy';

const color = matching(/^#[0-9a-f]{6}$/, 'Must be a colour such as #4f46e5', '#4f46e5');

export class BrandText extends SiteText {
  @Field(line({ max: 60 })) @Trimmed() name!: string;
  @Field(short) @Trimmed() @Clearable() tagline: string | null = null;
  /** For search engines and link previews. */
  @Field(line({ max: 300 })) @Trimmed() description!: string;
  @Field(link) @Trimmed() @Clearable() logoUrl: string | null = null;

  @Field(color)
  @Tidy((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value))
  color!: string;
}

const label = line({ max: 40 });

export class LandingText extends SiteText {
  @Field(short) @Trimmed() eyebrow!: string;
  @Field(short) @Trimmed() headline!: string;
  /** Ends the headline, in the academy's colour. */
  @Field(short) @Trimmed() @Clearable() highlight: string | null = null;
  @Field(paragraph) @Trimmed() introduction!: string;
  @Field(label) @Trimmed() startLabel!: string;
  @Field(short) @Trimmed() claimsTitle!: string;
  @NestedList(() => Card, { max: 12 }) claims!: Card[];
  @Field(short) @Trimmed() closingTitle!: string;
  @Field(paragraph) @Trimmed() closingText!: string;
  @Field(label) @Trimmed() closingLabel!: string;
}

const SALES_FACTS = [
  'course',
  'price',
  'guaranteeDays',
  'guaranteePeriod',
  'maxSeats',
  'modules',
  'duration',
  'tools',
  'templates',
  'materials',
] as const;

/** What the app fills in where a feature, question or answer has its name in braces. */
export type SalesFact = (typeof SALES_FACTS)[number];

const withFacts = (rule: Rule) =>
  refined(rule, (value) => {
    const names = (value as string).match(/(?<=\{)\w+(?=\})/g);
    const unknown = names?.find((name) => !SALES_FACTS.includes(name as SalesFact));
    return unknown && `Has {${unknown}}, which is not one of ${SALES_FACTS.join(', ')}`;
  });

const CONDITIONS = ['always', 'with-guarantee', 'without-guarantee'] as const;

export class Conditional {
  @Field(oneOf(CONDITIONS)) shown: (typeof CONDITIONS)[number] = 'always';
}

export class Feature extends Conditional {
  @Field(withFacts(short)) @Trimmed() text!: string;
}

export class PricingText extends SiteText {
  @Field(short) @Trimmed() headline!: string;
  @Field(paragraph) @Trimmed() introduction!: string;
  /** Stands above the course's title. */
  @Field(short) @Trimmed() eyebrow!: string;
  @NestedList(() => Feature, { min: 1, max: 20 }) features!: Feature[];
}

export class Faq extends Conditional {
  @Field(withFacts(short)) @Trimmed() question!: string;
  @Field(withFacts(paragraph)) @Trimmed() answer!: string;
}

export class FaqText extends SiteText {
  @NestedList(() => Faq, { max: 30 }) questions!: Faq[];
}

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

/** `GET /api/admin/site/texts`. */
export type EditableTexts = { [Id in keyof SiteTexts]: Versioned<SiteTexts[Id]> };

declare module '../call' {
  interface Calls {
    'catalogue.editable-texts': Call<null, EditableTexts>;
  }
}
