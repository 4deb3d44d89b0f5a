import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsObject,
  IsOptional,
  IsString,
  Matches,
  ValidateBy,
  ValidateNested,
} from 'class-validator';
import type { Call } from '../call';
import {
  EmptyToNull,
  IsExactEmail,
  IsLink,
  IsNotBlank,
  IsSingleLine,
  IsVersion,
  Length,
  ToLowerCase,
  Trim,
  type Versioned,
} from '../input';

class SiteText {
  /** Set on what is shipped. The app marks such contact, services and legal texts as samples. */
  @IsBoolean()
  sample = false;
}

export class Contact extends SiteText {
  @Trim()
  @IsExactEmail()
  supportEmail!: string;

  @Trim()
  @IsExactEmail()
  privacyEmail!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  website: string | null = null;
}

export class Card {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  title!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  description!: string;
}

export class ServiceCard extends Card {
  @IsArray()
  @ArrayMaxSize(8)
  @IsString({ each: true })
  @Length(1, 200, { each: true })
  @IsSingleLine({ each: true })
  points: string[] = [];
}

export class ActionCard extends Card {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  label!: string;

  /** Without one, the button writes to the support address. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  url: string | null = null;
}

export class Figure {
  @Trim()
  @IsString()
  @Length(1, 20)
  @IsSingleLine()
  value!: string;

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  label!: string;
}

export class ServicesText extends SiteText {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  headline!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  introduction!: string;

  @IsArray()
  @ArrayMaxSize(12)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => ServiceCard)
  services!: ServiceCard[];

  @IsArray()
  @ArrayMaxSize(8)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => Figure)
  figures!: Figure[];

  @IsArray()
  @ArrayMaxSize(12)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => Card)
  team!: Card[];

  @IsArray()
  @ArrayMaxSize(6)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => ActionCard)
  actions!: ActionCard[];
}

export class LegalText extends SiteText {
  /**
   * Markdown, in which the app fills in {supportEmail}, {privacyEmail}, {course}, {price} and
   * {guaranteeDays}.
   */
  @IsString()
  @Length(1, 300_000)
  @IsNotBlank()
  content!: string;
}

export const SHIPPED_NAME = 'AI Business Academy';

export class BrandText extends SiteText {
  @Trim()
  @IsString()
  @Length(1, 60)
  @IsSingleLine()
  name!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  tagline: string | null = null;

  /** For search engines and link previews. */
  @Trim()
  @IsString()
  @Length(1, 300)
  @IsSingleLine()
  description!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  logoUrl: string | null = null;

  @Trim()
  @ToLowerCase()
  @Matches(/^#[0-9a-f]{6}$/, {
    message: 'Must be a colour such as #4f46e5',
    context: { schema: { examples: ['#4f46e5'] } },
  })
  color!: string;
}

export class LandingText extends SiteText {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  eyebrow!: string;

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  headline!: string;

  /** Ends the headline, in the academy's colour. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  highlight: string | null = null;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  introduction!: string;

  @Trim()
  @IsString()
  @Length(1, 40)
  @IsSingleLine()
  startLabel!: string;

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  claimsTitle!: string;

  @IsArray()
  @ArrayMaxSize(12)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => Card)
  claims!: Card[];

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  closingTitle!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  closingText!: string;

  @Trim()
  @IsString()
  @Length(1, 40)
  @IsSingleLine()
  closingLabel!: string;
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

function findUnknownFact(value: unknown): string | undefined {
  const names = typeof value === 'string' ? value.match(/(?<=\{)\w+(?=\})/g) : null;
  return names?.find((name) => !SALES_FACTS.some((fact) => fact === name));
}

const HasOnlyKnownFacts = () =>
  ValidateBy(
    { name: 'hasOnlyKnownFacts', validator: { validate: (value) => !findUnknownFact(value) } },
    {
      message: ({ value }) =>
        `Has {${findUnknownFact(value)}}, which is not one of ${SALES_FACTS.join(', ')}`,
    },
  );

const CONDITIONS = ['always', 'with-guarantee', 'without-guarantee'] as const;

export class ConditionalText {
  @IsIn(CONDITIONS)
  shown: (typeof CONDITIONS)[number] = 'always';
}

export class Feature extends ConditionalText {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  @HasOnlyKnownFacts()
  text!: string;
}

export class PricingText extends SiteText {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  headline!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  introduction!: string;

  /** Stands above the course's title. */
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  eyebrow!: string;

  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(20)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => Feature)
  features!: Feature[];
}

export class Faq extends ConditionalText {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  @HasOnlyKnownFacts()
  question!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  @HasOnlyKnownFacts()
  answer!: string;
}

export class FaqText extends SiteText {
  @IsArray()
  @ArrayMaxSize(30)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => Faq)
  questions!: Faq[];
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
  @IsVersion()
  version?: number;
}

export class ServicesChange extends ServicesText {
  @IsVersion()
  version?: number;
}

export class LegalChange extends LegalText {
  @IsVersion()
  version?: number;
}

export class BrandChange extends BrandText {
  @IsVersion()
  version?: number;
}

export class LandingChange extends LandingText {
  @IsVersion()
  version?: number;
}

export class PricingChange extends PricingText {
  @IsVersion()
  version?: number;
}

export class FaqChange extends FaqText {
  @IsVersion()
  version?: number;
}

/** `GET /api/admin/site/texts`. */
export type EditableTexts = { [Id in keyof SiteTexts]: Versioned<SiteTexts[Id]> };

declare module '../call' {
  interface Calls {
    'catalogue.editable-texts': Call<null, EditableTexts>;
  }
}
