import type { Call } from '../call';
import { Clearable, Field, line, list, oneOf, refined, Trimmed, visible } from '../input/fields';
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

const name = line({ max: 100 });
const picks = (min: number) => list(name, { min, max: 20 });
const address = refined(
  line({ max: 254 }),
  (value) => ((value as string).includes('@') ? undefined : 'Must have an @ in it'),
  { pattern: '@', examples: ['me@example.com'] },
);

/** The lists take any short text. Of the goals, those that are a `Goal` match modules' tags. */
export class OnboardingAnswers {
  @Field(oneOf(CHOICES.businessType)) businessType!: Choice<'businessType'>;
  @Field(oneOf(CHOICES.industryExperience)) industryExperience!: Choice<'industryExperience'>;
  @Field(oneOf(CHOICES.aiExperience)) aiExperience!: Choice<'aiExperience'>;
  @Field(picks(1)) primaryGoals!: string[];
  @Field(oneOf(CHOICES.monthlyRevenue)) monthlyRevenue!: Choice<'monthlyRevenue'>;
  @Field(oneOf(CHOICES.teamSize)) teamSize!: Choice<'teamSize'>;
  @Field(picks(1)) biggestChallenges!: string[];
  @Field(oneOf(CHOICES.learningPreference)) learningPreference!: Choice<'learningPreference'>;
  @Field(oneOf(CHOICES.timeCommitment)) timeCommitment!: Choice<'timeCommitment'>;
  @Field(picks(1)) specificInterests!: string[];
  @Field(picks(0)) currentTools: string[] = [];
  @Field(visible({ max: 4000 })) @Trimmed() businessDescription!: string;
  @Field(line({ max: 200 })) @Trimmed() businessName!: string;
  @Field(name) @Trimmed() firstName!: string;
  @Field(name) @Trimmed() lastName!: string;
  @Field(address) @Trimmed() email!: string;
  @Field(line({ max: 40 })) @Trimmed() @Clearable() phone?: string | null;
}

/** `GET /api/onboarding`. Null until it has been answered or skipped. */
export type Onboarding = OnboardingAnswers | { skipped: true } | null;

declare module '../call' {
  interface Calls {
    'accounts.onboarding': Call<null, Onboarding>;
    'accounts.save-onboarding': Call<OnboardingAnswers, Onboarding>;
    'accounts.skip-onboarding': Call<null, Onboarding>;
    'accounts.onboarding-of': Call<UserRef, Onboarding>;
  }
}
