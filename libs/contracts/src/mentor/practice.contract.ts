import { Type } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsObject, IsString, ValidateNested } from 'class-validator';
import type { Call, StreamedCall } from '../call';
import type { Exercise } from '../catalogue/exercise.contract';
import { IsNotBlank, Length } from '../input';
import type { Answers } from '../progress/answers';
import type { LearnerFacts } from './conversation.contract';

/** What a model says of one criterion. It has no verdict. */
export interface CriterionComment {
  criterionId: string;
  criterion: string;
  /** Words that are really in the learner's answer. Null if the model pointed at none. */
  quote: string | null;
  /** Plain text. */
  comment: string;
  /** The section of the module that helps with it. */
  sectionId: string;
}

export interface ModelFeedback {
  /** The version of the work that the model read. */
  workVersion: number;
  comments: CriterionComment[];
  at: string;
}

export type ModelFeedbackPart =
  { type: 'start' } | ({ type: 'comment' } & CriterionComment) | ({ type: 'done' } & ModelFeedback);

interface ExerciseKey {
  moduleId: string;
  sectionId: string;
}

export interface FeedbackRequest extends ExerciseKey {
  courseId: string;
  exercise: Exercise;
  answers: Answers;
  workVersion: number;
  /** These are kept from the model. */
  learner: Pick<LearnerFacts, 'names' | 'firm'>;
}

export class PromptTurn {
  @IsString()
  @Length(1, 12_000)
  prompt!: string;

  @IsString()
  @Length(1, 12_000)
  reply!: string;
}

export class PromptInput {
  /** The conversation so far, for a prompt that has the model ask questions. */
  @IsArray()
  @ArrayMaxSize(12)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => PromptTurn)
  earlier: PromptTurn[] = [];

  @IsString()
  @Length(1, 12_000)
  @IsNotBlank()
  prompt!: string;
}

export interface PromptReply {
  /** Markdown. */
  text: string;
}

export type PromptPart =
  { type: 'start' } | { type: 'text'; text: string } | ({ type: 'done' } & PromptReply);

declare module '../call' {
  interface Calls {
    'mentor.has-model': Call<null, { available: boolean }>;
    'mentor.read-feedback': Call<ExerciseKey, ModelFeedback | null>;
    'mentor.give-feedback': StreamedCall<FeedbackRequest, ModelFeedbackPart, ModelFeedback>;
    'mentor.run-prompt': StreamedCall<PromptInput & { courseId: string }, PromptPart, PromptReply>;
  }
}
