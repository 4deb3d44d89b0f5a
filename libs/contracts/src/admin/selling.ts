import type { Paging } from '../accounts/inputs';
import type { Call } from '../call';
import type { OrderSearch } from '../payments/inputs';
import type { BookEntry, OrderProblem, OrderRecord } from '../payments/records';
import type {
  ChallengeTerms,
  DefinitionEvent,
  ListedChallenge,
  ListedQuest,
  QuestInput,
} from '../progress/definitions';

export type * from '../payments/records';
export * from '../progress/definitions';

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

export interface SellingOfficeCalls {
  'payments.order-record': Call<{ orderId: string }, OrderRecord>;
  /** Oldest first, so that a sale during an export moves no row to another page. */
  'payments.book-entries': Call<OrderSearch & Paging, BookEntry[]>;
  'payments.list-problems': Call<Paging, { problems: OrderProblem[]; total: number }>;
  'payments.resolve-problems': Call<{ orderId: string }, null>;

  'progress.list-quests': Call<null, ListedQuest[]>;
  'progress.save-quest': Call<Saving<QuestInput>, ListedQuest>;
  'progress.retire-quest': Call<Retirement, ListedQuest>;
  'progress.list-challenges': Call<null, ListedChallenge[]>;
  'progress.save-challenge': Call<Saving<ChallengeTerms>, ListedChallenge>;
  'progress.retire-challenge': Call<Retirement, ListedChallenge>;
}

export type SellingOfficeEvent = DefinitionEvent;
