import type { Offer, User } from '@academy/api-types';

/** What is being sold, and to whom. */
export interface Sale {
  offer: Offer;
  kind: 'course' | 'bundle';
  user: User | null;
  /** The buyer has all of it for good, so they can buy only seats for others. */
  isOwned: boolean;
}
