import { Transform, Type } from 'class-transformer';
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
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  MAX_FIELD_LENGTH,
  Trim,
} from '../input';
import { MaxLengthWithoutPictures } from './lesson.decorator';
import { DIFFICULTIES, type Difficulty, type Module } from './module.contract';
import { GOALS, SKILLS, type Goal, type Skill } from './tags';
import { IsVideoAddress, ToVideoAddress } from './video.decorator';

export class ModuleOrder {
  /** These take, in this order, the places that they hold between them. */
  @IsArray()
  @ArrayMinSize(2)
  @ArrayMaxSize(1000)
  @IsSlug({ each: true })
  moduleIds!: string[];
}

export const MAX_SECTIONS = 100;
export const MAX_QUESTIONS = 100;
export const MAX_OPTIONS = 6;
export const MAX_MODULE_NUMBER = 1_000_000_000;
const MAX_SECTION_MINUTES = 10_000;

/**
 * Of a module's sections and questions together, as JSON in UTF-8. A version of a module is one
 * event, and Kafka's topics take 16 MiB, which leaves room for its other fields.
 */
export const MAX_MODULE_MEGABYTES = 15;

/** Holds every field at its longest, even with each character written as a six-byte escape. */
export const MAX_MODULE_BODY_MEGABYTES = 72;
const MAX_LESSON_CHARACTERS = 100_000;
/** In characters, with its `data:` pictures. */
export const MAX_LESSON_WITH_PICTURES = MAX_FIELD_LENGTH;

/** An id may be sent as a number. */
const NumberToText = () =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'number' ? String(value) : value));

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

/** The body of a create or an edit. A new module needs `title` and `content`. */
export class ModuleInput {
  /** The version that an edit was made from. If it is no longer the newest, the edit is refused. */
  @IsVersion()
  version?: number;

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

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(GOALS.length)
  @IsIn(GOALS, { each: true })
  goals?: Goal[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(SKILLS.length)
  @IsIn(SKILLS, { each: true })
  skills?: Skill[];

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
