import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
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
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  Length,
  MAX_FIELD_LENGTH,
  NumberToText,
  Trim,
} from '../input';
import { MAX_QUICK_QUESTIONS } from '../questions/limits';
import { ExerciseInput } from './exercise.input';
import { MaxLengthWithoutPictures } from './lesson.decorator';
import { QuickQuestionInput } from './question.input';

export const MAX_SECTIONS = 100;
export const MAX_SECTION_MINUTES = 10_000;
const MAX_LESSON_CHARACTERS = 100_000;
/** In characters, with its `data:` pictures. */
export const MAX_LESSON_WITH_PICTURES = MAX_FIELD_LENGTH;

export class SectionInput {
  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  id?: string | null;

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  title!: string;

  @IsString()
  @Length(0, MAX_LESSON_WITH_PICTURES)
  @MaxLengthWithoutPictures(MAX_LESSON_CHARACTERS)
  content!: string;

  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(MAX_SECTION_MINUTES)
  estimatedMinutes?: number;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 4000)
  keywords?: string | null;

  /** Null removes it. Learners keep the work that they did on it. */
  @IsOptional()
  @IsObject()
  @ValidateNested()
  @Type(() => ExerciseInput)
  exercise?: ExerciseInput | null;

  /** Their ids differ from those of all the module's other questions. An empty list removes them. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_QUICK_QUESTIONS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => QuickQuestionInput)
  quickQuestions?: QuickQuestionInput[];
}

export class ContentInput {
  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(MAX_SECTIONS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => SectionInput)
  sections!: SectionInput[];
}
