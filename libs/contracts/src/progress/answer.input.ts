import {
  ArrayMaxSize,
  IsArray,
  IsInt,
  IsNumber,
  IsOptional,
  IsString,
  Max,
  Min,
} from 'class-validator';
import { EmptyToNull, IsOptionalNotNull, Length, Trim } from '../input';
import { MAX_ANSWER_LENGTH, MAX_QUESTION_NUMBER, MAX_OPTIONS } from '../questions/limits';

/**
 * An answer has the one field that its question's type calls for. Indexes are of the order shown.
 * In a quiz, an empty list or a null takes the answer back.
 */
export class QuizAnswer {
  /** For one right answer. */
  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(MAX_OPTIONS - 1)
  option?: number;

  /** For `multiple`: the chosen options. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_OPTIONS)
  @IsInt({ each: true })
  @Min(0, { each: true })
  @Max(MAX_OPTIONS - 1, { each: true })
  options?: number[];

  /** For `number`. */
  @IsOptional()
  @IsNumber()
  @Min(-MAX_QUESTION_NUMBER)
  @Max(MAX_QUESTION_NUMBER)
  number?: number | null;

  /** For `text`. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, MAX_ANSWER_LENGTH)
  text?: string | null;

  /** For `ordering`: every option, from first to last. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_OPTIONS)
  @IsInt({ each: true })
  @Min(0, { each: true })
  @Max(MAX_OPTIONS - 1, { each: true })
  order?: number[];

  /** For `matching`: the match of each option. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_OPTIONS)
  @IsInt({ each: true })
  @Min(0, { each: true })
  @Max(MAX_OPTIONS - 1, { each: true })
  matches?: number[];
}
