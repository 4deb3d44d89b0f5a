import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsIn,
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
  IsLink,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../input';
import { DIFFICULTIES, type Difficulty, type Module } from './module.contract';
import { MAX_SKILL_ID_LENGTH } from './personalisation.input';
import { QuizInput } from './quiz.input';
import { ContentInput, MAX_SECTION_MINUTES, MAX_SECTIONS } from './section.input';
import { MAX_GOALS, MAX_SKILLS } from './tags';
import { IsVideoAddress, ToVideoAddress } from './video.decorator';

export class ModuleOrder {
  /** These take, in this order, the places that they hold between them in one course. */
  @IsArray()
  @ArrayMinSize(2)
  @ArrayMaxSize(1000)
  @IsSlug({ each: true })
  moduleIds!: string[];
}

export const MAX_MODULE_NUMBER = 1_000_000_000;

/**
 * Of a module's sections and questions together, as JSON in UTF-8. A version of a module is one
 * event, and Kafka's topics take 16 MiB, which leaves room for its other fields.
 */
export const MAX_MODULE_MEGABYTES = 15;

/** Holds every field at its longest, even with each character written as a six-byte escape. */
export const MAX_MODULE_BODY_MEGABYTES = 72;

/** The body of a create or an edit. A new module needs `title` and `content`. */
export class ModuleInput {
  /** The version that an edit was made from. If it is no longer the newest, the edit is refused. */
  @IsVersion()
  version?: number;

  /**
   * A new module that names no course is in the main one. In an edit, another course moves the module
   * to that course's end. A move that also sends `content` must send `version`.
   */
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;

  /** Modules that follow each other with the same chapter are shown under it. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  chapter?: string | null;

  @IsOptionalNotNull()
  @IsIn(['published', 'draft'])
  status?: Module['status'];

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  title?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 2000)
  description?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  category?: string;

  @IsOptionalNotNull()
  @IsIn(DIFFICULTIES)
  difficulty?: Difficulty;

  /** A new module that has none gets the sum of its sections'. */
  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(MAX_SECTIONS * MAX_SECTION_MINUTES)
  estimatedMinutes?: number;

  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(MAX_MODULE_NUMBER)
  moduleNumber?: number;

  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(1_000_000)
  totalModules?: number;

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 500, { each: true })
  @IsSingleLine({ each: true })
  objectives?: string[];

  /** The ids of goals of the module's course. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_GOALS)
  @IsSlug({ each: true })
  goals?: string[];

  /** The ids of skills of the module's course. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_SKILLS)
  @IsString({ each: true })
  @Length(1, MAX_SKILL_ID_LENGTH, { each: true })
  skills?: string[];

  @IsOptionalNotNull()
  @IsBoolean()
  preview?: boolean;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  imageUrl?: string | null;

  @IsOptional()
  @ToVideoAddress()
  @EmptyToNull()
  @IsVideoAddress()
  videoUrl?: string | null;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  videoThumbnail?: string | null;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  captionsUrl?: string | null;

  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => ContentInput)
  content?: ContentInput;

  @IsOptional()
  @EmptyToNull()
  @IsObject()
  @ValidateNested()
  @Type(() => QuizInput)
  quiz?: QuizInput | null;
}
