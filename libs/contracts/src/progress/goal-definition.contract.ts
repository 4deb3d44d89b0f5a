import type { Call } from '../call';
import type { DomainEvent } from '../event';
import {
  Clearable,
  Field,
  line,
  NestedList,
  number,
  oneOf,
  refined,
  Trimmed,
  whole,
} from '../input/fields';
import { Version } from '../input/version';

/** Without an id, a new one is made. */
interface Saving<Terms> {
  id?: string;
  terms: Terms;
  version?: number;
}

interface Retirement {
  id: string;
  retired: boolean;
}

// Quests and challenges, as admins define them.

/** The deeds of which it is known how many a learner has left, so that no goal is out of reach. */
const GOAL_DEEDS = [
  'section',
  'quiz',
  'perfect-quiz',
  'module',
  'study-day',
  'focus-day',
  'review-day',
] as const;
export type GoalDeed = (typeof GOAL_DEEDS)[number];

const ICONS = ['target', 'book', 'brain', 'clock', 'trophy', 'star', 'zap', 'sparkles'] as const;
export type GoalIcon = (typeof ICONS)[number];

const count = whole({ min: 1, max: 1000 });
const gems = whole({ max: 200 });
const multiplier = refined(
  number({ min: 1.1, max: 5 }),
  (value) =>
    Number((value as number).toFixed(1)) === value ? undefined : 'Must have at most one decimal',
  { description: 'Must have at most one decimal.' },
);

export class QuestInput {
  @Field(line({ max: 60 })) @Trimmed() title!: string;
  /** Follows the goal on the learner's card. */
  @Field(line({ max: 200 })) @Trimmed() @Clearable() note?: string | null;
  @Field(oneOf(ICONS)) icon!: GoalIcon;
  @Field(oneOf(['easy', 'medium', 'hard'])) difficulty!: 'easy' | 'medium' | 'hard';
  @Field(oneOf(['skill', 'engagement', 'mastery'])) category!: 'skill' | 'engagement' | 'mastery';
  @Field(oneOf(GOAL_DEEDS)) deed!: GoalDeed;
  @Field(count) targetValue!: number;
  @Field(whole({ min: 1, max: 1000 })) xpReward!: number;
  @Field(gems) gemReward!: number;
  /** A week has one quest from each slot, and those that share a slot take turns. */
  @Field(whole({ min: 1, max: 12 })) slot!: number;
}

export class QuestChange extends QuestInput {
  @Version() version?: number;
}

export type QuestTerms = Required<QuestInput>;

export class PursuitGoal {
  @Field(oneOf(GOAL_DEEDS)) deed!: GoalDeed;
  @Field(count) count!: number;
}

export class ChallengeTerms {
  @Field(line({ max: 60 })) @Trimmed() name!: string;
  @Field(line({ max: 200 })) @Trimmed() description!: string;
  @Field(oneOf(ICONS)) icon!: GoalIcon;
  /** In calendar days. */
  @Field(whole({ min: 1, max: 90 })) duration!: number;
  @Field(whole({ min: 1, max: 20 })) minLevel!: number;
  @Field(multiplier) xpMultiplier!: number;
  @Field(gems) gemReward!: number;
  @NestedList(() => PursuitGoal, { min: 1, max: 4 }) targets!: PursuitGoal[];
}

export class ChallengeChange extends ChallengeTerms {
  @Version() version?: number;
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
  /** Goes up with each edit of its terms. Absent means 1. */
  version?: number;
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

interface Listed {
  id: string;
  version: number;
  retired: boolean;
  /** What it asks for, in the words that learners see. */
  requirements: string[];
  /** False if the course, as it stands, is too small for anyone to complete it. */
  possible: boolean;
}

/** An item of `GET /api/admin/quests`. */
export interface ListedQuest extends Listed, QuestTerms {
  thisWeek: boolean;
}

/** An item of `GET /api/admin/challenges`. */
export interface ListedChallenge extends Listed, ChallengeTerms {
  bonusXp: number;
}

declare module '../call' {
  interface Calls {
    'progress.list-quests': Call<null, ListedQuest[]>;
    'progress.save-quest': Call<Saving<QuestInput>, ListedQuest>;
    'progress.retire-quest': Call<Retirement, ListedQuest>;
    'progress.list-challenges': Call<null, ListedChallenge[]>;
    'progress.save-challenge': Call<Saving<ChallengeTerms>, ListedChallenge>;
    'progress.retire-challenge': Call<Retirement, ListedChallenge>;
  }
}

declare module '../event' {
  interface Events {
    goalDefinition: DefinitionEvent;
  }
}
