import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsIn,
  IsOptional,
  IsString,
  Matches,
} from 'class-validator';
import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import { InCourse } from '../catalogue/course.input';
import { EmptyToNull, IsNotBlank, IsSingleLine, Length, Trim } from '../input';
import type { UserRef } from './account.contract';

const CHOICES = {
  businessType: [
    'startup',
    'small_business',
    'enterprise',
    'freelancer',
    'agency',
    'ecommerce',
    'saas',
  ],
  industryExperience: ['beginner', 'intermediate', 'experienced', 'expert'],
  aiExperience: ['none', 'basic', 'intermediate', 'advanced'],
  monthlyRevenue: ['0-10k', '10k-50k', '50k-100k', '100k-500k', '500k-1m', '1m+'],
  teamSize: ['solo', '2-5', '6-20', '21-50', '51-200', '200+'],
  learningPreference: ['hands_on', 'structured', 'case_studies', 'quick_wins'],
  timeCommitment: ['1-2_hours', '3-5_hours', '6-10_hours', '10+_hours'],
} as const;

export type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

/** The lists take any short text. Of the goals, the ids of the course's own match its modules' tags. */
export class OnboardingAnswers extends InCourse {
  @IsIn(CHOICES.businessType)
  businessType!: Choice<'businessType'>;

  @IsIn(CHOICES.industryExperience)
  industryExperience!: Choice<'industryExperience'>;

  /** Their experience of the course's subject, whatever that is. */
  @IsIn(CHOICES.aiExperience)
  aiExperience!: Choice<'aiExperience'>;

  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 100, { each: true })
  @IsSingleLine({ each: true })
  primaryGoals!: string[];

  @IsIn(CHOICES.monthlyRevenue)
  monthlyRevenue!: Choice<'monthlyRevenue'>;

  @IsIn(CHOICES.teamSize)
  teamSize!: Choice<'teamSize'>;

  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 100, { each: true })
  @IsSingleLine({ each: true })
  biggestChallenges!: string[];

  @IsIn(CHOICES.learningPreference)
  learningPreference!: Choice<'learningPreference'>;

  @IsIn(CHOICES.timeCommitment)
  timeCommitment!: Choice<'timeCommitment'>;

  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 100, { each: true })
  @IsSingleLine({ each: true })
  specificInterests!: string[];

  @IsArray()
  @ArrayMaxSize(20)
  @IsString({ each: true })
  @Length(1, 100, { each: true })
  @IsSingleLine({ each: true })
  currentTools: string[] = [];

  @Trim()
  @IsString()
  @Length(1, 4000)
  @IsNotBlank()
  businessDescription!: string;

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  businessName!: string;

  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  firstName!: string;

  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  lastName!: string;

  @Trim()
  @IsString()
  @Length(1, 254)
  @IsSingleLine()
  @Matches(/@/, {
    message: 'Must have an @ in it',
    context: { schema: { examples: ['me@example.com'] } },
  })
  email!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 40)
  @IsSingleLine()
  phone?: string | null;
}

export type SavedOnboardingAnswers = Omit<OnboardingAnswers, 'courseId'>;

/** `GET /api/onboarding`. Null until the course's questions have been answered or skipped. */
export type Onboarding = SavedOnboardingAnswers | { skipped: true } | null;

/** An item of `GET /api/admin/users/{id}/onboardings`. */
export interface OnboardingInCourse extends CourseRef {
  answers: NonNullable<Onboarding>;
}

declare module '../call' {
  interface Calls {
    'accounts.onboarding': Call<CourseRef, Onboarding>;
    'accounts.save-onboarding': Call<OnboardingAnswers, Onboarding>;
    'accounts.skip-onboarding': Call<CourseRef, Onboarding>;
    'accounts.onboardings-of': Call<UserRef, OnboardingInCourse[]>;
  }
}
