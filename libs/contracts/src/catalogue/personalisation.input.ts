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
  IsSingleLine,
  IsSlug,
  Length,
  NumberToText,
  Trim,
} from '../input';
import { MAX_OPTIONS } from '../questions/limits';
import { MAX_GOALS, MAX_SKILLS } from './tags';

export const MAX_ASSESSMENT_QUESTIONS = 50;
export const MAX_SKILL_ID_LENGTH = 100;

/** Holds every field of a course at its longest, even with each character written as an escape. */
export const MAX_COURSE_BODY_MEGABYTES = 4;

export class SkillInput {
  /** Send it to rename the skill. A new skill that has none gets its name. */
  @IsOptional()
  @EmptyToNull()
  @IsString()
  @Length(1, MAX_SKILL_ID_LENGTH)
  @IsSingleLine()
  id?: string | null;

  @Trim()
  @IsString()
  @Length(1, 60)
  @IsSingleLine()
  name!: string;

  @IsOptionalNotNull()
  @IsBoolean()
  foundation?: boolean;
}

export class CourseGoalInput {
  /** Send it to rename the goal. A new goal that has none gets one from its label. */
  @IsOptional()
  @EmptyToNull()
  @IsSlug()
  id?: string | null;

  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  label!: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 200)
  description?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 100)
  phrase?: string;
}

/** Fields that are not sent are kept. */
export class CourseOnboardingInput {
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 60)
  subject?: string;

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 100, { each: true })
  @IsSingleLine({ each: true })
  biggestChallenges?: string[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 100, { each: true })
  @IsSingleLine({ each: true })
  specificInterests?: string[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 100, { each: true })
  @IsSingleLine({ each: true })
  currentTools?: string[];
}

export class AssessmentQuestionInput {
  /** Send it to reword the question, so that results stay comparable. */
  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  id?: string | null;

  /** The id of one of the course's skills. */
  @IsString()
  @Length(1, MAX_SKILL_ID_LENGTH)
  skill!: string;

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
}

/** Levels that are not sent are kept. */
export class RecommendationsInput {
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(10)
  @IsString({ each: true })
  @Length(1, 500, { each: true })
  @IsSingleLine({ each: true })
  beginner?: string[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(10)
  @IsString({ each: true })
  @Length(1, 500, { each: true })
  @IsSingleLine({ each: true })
  beginnerPlus?: string[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(10)
  @IsString({ each: true })
  @Length(1, 500, { each: true })
  @IsSingleLine({ each: true })
  intermediate?: string[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(10)
  @IsString({ each: true })
  @Length(1, 500, { each: true })
  @IsSingleLine({ each: true })
  advanced?: string[];
}

/** Fields that are not sent are kept. */
export class CourseAssessmentInput {
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_ASSESSMENT_QUESTIONS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => AssessmentQuestionInput)
  questions?: AssessmentQuestionInput[];

  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => RecommendationsInput)
  recommendations?: RecommendationsInput;
}

/** A list that is sent replaces the whole list. */
export class PersonalisationInput {
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_SKILLS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => SkillInput)
  skills?: SkillInput[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_GOALS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => CourseGoalInput)
  goals?: CourseGoalInput[];

  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => CourseOnboardingInput)
  onboarding?: CourseOnboardingInput;

  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => CourseAssessmentInput)
  assessment?: CourseAssessmentInput;
}
