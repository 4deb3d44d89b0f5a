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
  IsLink,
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

export class ServicesChange extends ServicesText {
  @IsVersion({ first: 0 })
  version?: number;

  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}
