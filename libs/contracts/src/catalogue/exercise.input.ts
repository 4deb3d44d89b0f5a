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
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  Length,
  NumberToText,
  Trim,
} from '../input';
import {
  COLUMN_TYPES,
  type Exercise,
  type ExerciseField,
  FIELD_TYPES,
  type ExerciseColumn,
} from './exercise.contract';

export const MAX_EXERCISE_FIELDS = 20;
export const MAX_CRITERIA = 10;
export const MAX_TABLE_COLUMNS = 6;

/** An item that is sent with no id keeps the id of one with the same words, or gets a new one. */
class WithId {
  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  id?: string | null;
}

export class ExerciseColumnInput extends WithId {
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  label!: string;

  @IsOptionalNotNull()
  @IsIn(COLUMN_TYPES)
  type?: ExerciseColumn['type'];
}

export class FieldRefInput {
  /** Left out for an exercise of the same module. */
  @IsOptionalNotNull()
  @IsSlug()
  moduleId?: string;

  @IsSlug()
  sectionId!: string;

  @IsSlug()
  fieldId!: string;
}

export class ExerciseFieldInput extends WithId {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  label!: string;

  /** A field with no type is a text. */
  @IsOptionalNotNull()
  @IsIn(FIELD_TYPES)
  type?: ExerciseField['type'];

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 1000)
  hint?: string;

  @IsOptionalNotNull()
  @IsBoolean()
  optional?: boolean;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 30)
  unit?: string;

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(12)
  @IsString({ each: true })
  @Length(1, 200, { each: true })
  @IsSingleLine({ each: true })
  options?: string[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_TABLE_COLUMNS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => ExerciseColumnInput)
  columns?: ExerciseColumnInput[];

  @IsOptional()
  @IsObject()
  @ValidateNested()
  @Type(() => FieldRefInput)
  buildsOn?: FieldRefInput | null;
}

export class CriterionInput extends WithId {
  @Trim()
  @IsString()
  @Length(1, 500)
  @IsNotBlank()
  criterion!: string;

  @IsOptional()
  @NumberToText()
  @EmptyToNull()
  @IsSlug()
  sectionId?: string | null;
}

export class ExerciseTargetInput {
  @IsSlug()
  nameFieldId!: string;

  @IsSlug()
  baselineFieldId!: string;

  @IsSlug()
  targetFieldId!: string;
}

/** An exercise that is sent replaces the section's whole. */
export class ExerciseInput {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  title!: string;

  @IsString()
  @Length(1, 10_000)
  @IsNotBlank()
  brief!: string;

  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(MAX_EXERCISE_FIELDS)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => ExerciseFieldInput)
  fields!: ExerciseFieldInput[];

  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(MAX_CRITERIA)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => CriterionInput)
  rubric?: CriterionInput[];

  @IsOptionalNotNull()
  @IsString()
  @Length(0, 10_000)
  example?: string;

  /** `self` unless it is given. */
  @IsOptionalNotNull()
  @IsIn(['self', 'staff'])
  review?: Exercise['review'];

  @IsOptionalNotNull()
  @IsBoolean()
  required?: boolean;

  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(10_000)
  estimatedMinutes?: number;

  @IsOptional()
  @IsObject()
  @ValidateNested()
  @Type(() => ExerciseTargetInput)
  target?: ExerciseTargetInput | null;
}
