import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsIn,
  IsInt,
  IsNumber,
  IsObject,
  IsOptional,
  IsString,
  Max,
  Min,
  ValidateNested,
} from 'class-validator';
import type { Call } from '../call';
import type { DomainEvent } from '../event';
import { EmptyToNull, IsSingleLine, IsVersion, Length, MaxDecimalPlaces, Trim } from '../input';

/** Without an id, a new one is made. */
interface SaveGoalInput<Terms> {
  id?: string;
  terms: Terms;
  version?: number;
}

interface RetireGoalInput {
  id: string;
  retired: boolean;
}

// Quests and challenges, as admins define them.

/** The achievements of which it is known how many a learner has left, so that no goal is out of reach. */
const TARGET_KINDS = [
  'section',
  'quiz',
  'perfect-quiz',
  'module',
  'study-day',
  'focus-day',
  'review-day',
] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

const ICONS = ['target', 'book', 'brain', 'clock', 'trophy', 'star', 'zap', 'sparkles'] as const;
export type GoalIcon = (typeof ICONS)[number];

export class QuestInput {
  @Trim()
  @IsString()
  @Length(1, 60)
  @IsSingleLine()
  title!: string;

  /** Follows the goal on the learner's card. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  note?: string | null;

  @IsIn(ICONS)
  icon!: GoalIcon;

  @IsIn(['easy', 'medium', 'hard'])
  difficulty!: 'easy' | 'medium' | 'hard';

  @IsIn(['skill', 'engagement', 'mastery'])
  category!: 'skill' | 'engagement' | 'mastery';

  @IsIn(TARGET_KINDS)
  deed!: TargetKind;

  @IsInt()
  @Min(1)
  @Max(1000)
  targetValue!: number;

  @IsInt()
  @Min(1)
  @Max(1000)
  xpReward!: number;

  @IsInt()
  @Min(0)
  @Max(200)
  gemReward!: number;

  /** A week has one quest from each slot, and those that share a slot take turns. */
  @IsInt()
  @Min(1)
  @Max(12)
  slot!: number;
}

export class QuestChange extends QuestInput {
  @IsVersion()
  version?: number;
}

export type QuestTerms = Required<QuestInput>;

/** @schemaName PursuitGoal */
export class GoalTarget {
  @IsIn(TARGET_KINDS)
  deed!: TargetKind;

  @IsInt()
  @Min(1)
  @Max(1000)
  count!: number;
}

export class ChallengeTerms {
  @Trim()
  @IsString()
  @Length(1, 60)
  @IsSingleLine()
  name!: string;

  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  description!: string;

  @IsIn(ICONS)
  icon!: GoalIcon;

  /** In calendar days. */
  @IsInt()
  @Min(1)
  @Max(90)
  duration!: number;

  @IsInt()
  @Min(1)
  @Max(20)
  minLevel!: number;

  @IsNumber()
  @Min(1.1)
  @Max(5)
  @MaxDecimalPlaces(1)
  xpMultiplier!: number;

  @IsInt()
  @Min(0)
  @Max(200)
  gemReward!: number;

  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(4)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => GoalTarget)
  targets!: GoalTarget[];
}

export class ChallengeChange extends ChallengeTerms {
  @IsVersion()
  version?: number;
}

export interface TermsOfKind {
  quest: QuestTerms;
  challenge: ChallengeTerms;
}
export type GoalKind = keyof TermsOfKind;

export interface GoalDefinition<Kind extends GoalKind> {
  /** Never changes, since it is what makes a reward a single one. */
  id: string;
  terms: TermsOfKind[Kind];
  /** Goes up with each edit of its terms. */
  version: number;
  retired: boolean;
}

export type DefinitionChange = 'created' | 'edited' | 'retired' | 'restored';

/** Each holds the whole definition, since a shipped one has no event that created it. */
export type DefinitionEvent = {
  [Kind in GoalKind]: {
    [Change in DefinitionChange]: DomainEvent<
      `academy.progress.${Kind}-${Change}.v1`,
      GoalDefinition<Kind>
    >;
  }[DefinitionChange];
}[GoalKind];

interface ListedGoal {
  id: string;
  version: number;
  retired: boolean;
  /** What it asks for, in the words that learners see. */
  requirements: string[];
  /** False if the published courses are too small for anyone to complete it. */
  possible: boolean;
}

/** An item of `GET /api/admin/quests`. */
export interface ListedQuest extends ListedGoal, QuestTerms {
  thisWeek: boolean;
}

/** An item of `GET /api/admin/challenges`. */
export interface ListedChallenge extends ListedGoal, ChallengeTerms {
  bonusXp: number;
}

declare module '../call' {
  interface Calls {
    'progress.list-quests': Call<null, ListedQuest[]>;
    'progress.save-quest': Call<SaveGoalInput<QuestInput>, ListedQuest>;
    'progress.retire-quest': Call<RetireGoalInput, ListedQuest>;
    'progress.list-challenges': Call<null, ListedChallenge[]>;
    'progress.save-challenge': Call<SaveGoalInput<ChallengeTerms>, ListedChallenge>;
    'progress.retire-challenge': Call<RetireGoalInput, ListedChallenge>;
  }
}

declare module '../event' {
  interface Events {
    goalDefinition: DefinitionEvent;
  }
}
