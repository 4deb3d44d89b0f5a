import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsObject,
  IsString,
  ValidateNested,
} from 'class-validator';
import {
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../../input';
import { ConditionalText } from './conditional-text.input';
import { HasOnlyKnownFacts } from './sales-facts.decorator';
import { SiteText } from './site-text.input';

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

export class PricingChange extends PricingText {
  @IsVersion({ first: 0 })
  version?: number;

  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}
