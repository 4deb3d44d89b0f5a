import { IsBoolean, IsIn, IsInt, IsOptional, IsString, Max, Min } from 'class-validator';
import {
  EmptyToNull,
  IsLink,
  IsNotBlank,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  Trim,
} from '../input';

const INDUSTRIES = ['e-commerce', 'saas', 'consulting', 'other'] as const;

export class CaseStudyInput {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  title!: string;

  @Trim()
  @IsString()
  @Length(1, 1000)
  @IsNotBlank()
  description!: string;

  @IsIn(INDUSTRIES)
  industry: (typeof INDUSTRIES)[number] = 'other';

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsLink()
  imageUrl: string | null = null;

  @IsInt()
  @Min(-100)
  @Max(100_000)
  roiPercentage!: number;

  @Trim()
  @IsString()
  @Length(1, 40)
  @IsSingleLine()
  timeToRoi!: string;

  @IsBoolean()
  featured = false;

  /** Whether it is a made-up scenario, which the app then says. */
  @IsBoolean()
  illustrative = true;

  /** Markdown. */
  @IsString()
  @Length(1, 50_000)
  @IsNotBlank()
  content!: string;
}

/** `GET /api/case-studies/{id}`. */
export interface CaseStudy extends CaseStudyInput {
  id: string;
  /** In minutes. */
  readingTime: number;
}

/** An item of `GET /api/case-studies`, and `GET /api/featured-case-study`, which may be null. */
export type CaseStudySummary = Omit<CaseStudy, 'content'>;

/** @schemaName CaseStudyInput */
export class NewCaseStudy extends CaseStudyInput {
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;
}

export class CaseStudyChange extends NewCaseStudy {
  @IsVersion()
  version?: number;
}
