import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsIn,
  IsInt,
  IsNumber,
  IsOptional,
  IsString,
  Max,
  Min,
} from 'class-validator';
import {
  EmptyToNull,
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  Length,
  NumberToText,
  Trim,
} from '../input';
import { MAX_ANSWER_LENGTH, MAX_QUESTION_NUMBER, MAX_OPTIONS } from '../questions/limits';
import { QUESTION_TYPES, type QuestionType } from './question.contract';

/** A question needs the fields of its own type, and those of other types are dropped. */
export class WrittenQuestionInput {
  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  id?: string | null;

  /** Without it, the question has one right answer. */
  @IsOptionalNotNull()
  @IsIn(QUESTION_TYPES)
  type?: QuestionType;

  @Trim()
  @IsString()
  @Length(1, 2000)
  @IsNotBlank()
  question!: string;

  /** For every type but `number` and `text`. Those of `ordering` are in the right order. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMinSize(2)
  @ArrayMaxSize(MAX_OPTIONS)
  @IsString({ each: true })
  @Length(1, 1000, { each: true })
  @IsNotBlank({ each: true })
  options?: string[];

  /** For one right answer: its index. */
  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(MAX_OPTIONS - 1)
  correctAnswer?: number;

  /** For `multiple`: the indexes of the right options. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(MAX_OPTIONS)
  @IsInt({ each: true })
  @Min(0, { each: true })
  @Max(MAX_OPTIONS - 1, { each: true })
  correctAnswers?: number[];

  /** For `number`. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(-MAX_QUESTION_NUMBER)
  @Max(MAX_QUESTION_NUMBER)
  correctNumber?: number;

  /** For `number`: how far to either side an answer may be. It is 0 unless it is given. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0)
  @Max(MAX_QUESTION_NUMBER)
  tolerance?: number;

  /** For `number`, such as `hours` or `$`. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 30)
  @IsSingleLine()
  unit?: string | null;

  /** For `text`. The first is shown as the right answer. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, MAX_ANSWER_LENGTH, { each: true })
  @IsSingleLine({ each: true })
  acceptedAnswers?: string[];

  /** For `matching`: one for each option, in the same order. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMinSize(2)
  @ArrayMaxSize(MAX_OPTIONS)
  @IsString({ each: true })
  @Length(1, 1000, { each: true })
  @IsNotBlank({ each: true })
  matches?: string[];

  @IsOptionalNotNull()
  @IsString()
  @Length(0, 4000)
  explanation?: string;
}

export class QuestionInput extends WrittenQuestionInput {
  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  sectionId?: string | null;
}

export class QuickQuestionInput extends WrittenQuestionInput {
  /** Words of the paragraph that it follows. Null puts it at the lesson's end. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 500)
  after?: string | null;
}
