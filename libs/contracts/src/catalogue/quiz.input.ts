import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsInt,
  IsObject,
  IsOptional,
  IsString,
  Max,
  Min,
  ValidateNested,
} from 'class-validator';
import {
  EmptyToNull,
  IsNotBlank,
  IsOptionalNotNull,
  IsSlug,
  Length,
  NumberToText,
  Trim,
} from '../input';

export const MAX_QUESTIONS = 100;
export const MAX_OPTIONS = 6;

export class QuestionInput {
  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  id?: string | null;

  @Trim()
  @IsString()
  @Length(1, 2000)
  @IsNotBlank()
  question!: string;

  @IsArray()
  @ArrayMinSize(2)
  @ArrayMaxSize(MAX_OPTIONS)
  @IsString({ each: true })
  @Length(1, 1000, { each: true })
  @IsNotBlank({ each: true })
  options!: string[];

  @IsInt()
  @Min(0)
  @Max(MAX_OPTIONS - 1)
  correctAnswer!: number;

  @IsOptionalNotNull()
  @IsString()
  @Length(0, 4000)
  explanation?: string;

  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  sectionId?: string | null;
}

export class QuizInput {
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_QUESTIONS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => QuestionInput)
  questions?: QuestionInput[];

  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(100)
  passingScore?: number;

  @IsOptionalNotNull()
  @IsInt()
  @Min(1)
  @Max(600)
  timeLimit?: number;

  /** False keeps the options in their written order. A new quiz shuffles them. */
  @IsOptionalNotNull()
  @IsBoolean()
  shuffleOptions?: boolean;
}
