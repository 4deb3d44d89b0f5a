import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
  IsBoolean,
  IsInt,
  IsObject,
  IsOptional,
  Max,
  Min,
  ValidateNested,
} from 'class-validator';
import { IsOptionalNotNull } from '../input';
import { QuestionInput } from './question.input';

export const MAX_QUESTIONS = 100;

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

  /** Each attempt draws this many of the questions. Null asks them all. */
  @IsOptional()
  @IsInt()
  @Min(1)
  @Max(MAX_QUESTIONS)
  questionsPerAttempt?: number | null;

  /** How many attempts each learner has. Null sets no limit. */
  @IsOptional()
  @IsInt()
  @Min(1)
  @Max(100)
  maxAttempts?: number | null;
}
