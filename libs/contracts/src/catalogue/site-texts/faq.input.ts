import { Type } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsObject, IsString, ValidateNested } from 'class-validator';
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

export class FaqChange extends FaqText {
  @IsVersion({ first: 0 })
  version?: number;

  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}
