import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsIn,
  IsObject,
  IsOptional,
  IsString,
  Matches,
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
  ToLowerCase,
  Trim,
} from '../input';
import { MAIN_COURSE_ID } from './course-id';
import {
  COURSE_ACCESS,
  COURSE_STATUSES,
  type CourseAccess,
  type CourseExtras,
  type CourseStatus,
} from './course.contract';
import { PersonalisationInput } from './personalisation.input';

/** A query or a body that is about one course. */
export class InCourse {
  /** The main course, if it is left out. */
  @IsSlug()
  courseId: string = MAIN_COURSE_ID;
}

/** The query of a list that spans courses. */
export class CourseFilter {
  /** Keeps only what belongs to this course. */
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

/** Drafts and archived courses count too. */
export const MAX_COURSES = 500;

export class CourseOrder {
  /** These take, in this order, the places that they hold between them. */
  @IsArray()
  @ArrayMinSize(2)
  @ArrayMaxSize(MAX_COURSES)
  @IsSlug({ each: true })
  courseIds!: string[];
}

export const MAX_COURSE_TITLE = 100;

export class CourseCopyInput {
  /** Without it, the copy is called "Copy of …". */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, MAX_COURSE_TITLE)
  @IsSingleLine()
  title?: string;
}

/** Switches that are not sent are kept. */
export class CourseExtrasInput implements Partial<CourseExtras> {
  @IsOptionalNotNull()
  @IsBoolean()
  assessment?: boolean;

  @IsOptionalNotNull()
  @IsBoolean()
  tools?: boolean;

  @IsOptionalNotNull()
  @IsBoolean()
  calculators?: boolean;

  @IsOptionalNotNull()
  @IsBoolean()
  caseStudies?: boolean;

  @IsOptionalNotNull()
  @IsBoolean()
  services?: boolean;

  @IsOptionalNotNull()
  @IsBoolean()
  onboarding?: boolean;
}

/** The body of a create or an edit. A new course needs `title`. Fields that are not sent are kept. */
export class CourseInput extends PersonalisationInput {
  /** The version that an edit was made from. If it is no longer the newest, the edit is refused. */
  @IsVersion()
  version?: number;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, MAX_COURSE_TITLE)
  @IsSingleLine()
  title?: string;

  /** A new course that has none gets one from its title. */
  @IsOptionalNotNull()
  @Trim()
  @ToLowerCase()
  @Matches(/^[a-z0-9][a-z0-9-]{0,63}$/, {
    message: 'Must be up to 64 letters, digits and dashes, such as sourdough-basics',
    context: { schema: { examples: ['sourdough-basics'] } },
  })
  slug?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(0, 2000)
  description?: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  imageUrl?: string | null;

  @IsOptionalNotNull()
  @IsIn(COURSE_STATUSES)
  status?: CourseStatus;

  @IsOptionalNotNull()
  @IsIn(COURSE_ACCESS)
  access?: CourseAccess;

  @IsOptionalNotNull()
  @IsBoolean()
  sequential?: boolean;

  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => CourseExtrasInput)
  extras?: CourseExtrasInput;
}
