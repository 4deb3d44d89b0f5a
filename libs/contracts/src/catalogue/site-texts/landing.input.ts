import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
  IsObject,
  IsOptional,
  IsString,
  ValidateNested,
} from 'class-validator';
import {
  EmptyToNull,
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../../input';
import { Card } from './card.input';
import { SiteText } from './site-text.input';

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

export class LandingChange extends LandingText {
  @IsVersion({ first: 0 })
  version?: number;

  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}
