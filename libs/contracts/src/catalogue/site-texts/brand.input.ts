import { IsOptional, IsString, Matches } from 'class-validator';
import {
  EmptyToNull,
  IsLink,
  IsSingleLine,
  IsVersion,
  Length,
  ToLowerCase,
  Trim,
} from '../../input';
import { SiteText } from './site-text.input';

export const SHIPPED_NAME = 'AI Business Academy';

/** The colour for which the app's own tokens are drawn. */
export const SHIPPED_COLOR = '#4f46e5';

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

export class BrandChange extends BrandText {
  @IsVersion()
  version?: number;
}
