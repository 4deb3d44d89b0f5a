import type { RequestContext } from '@academy/contracts';
import { DiscoveryService } from '@nestjs/core';

/**
 * Marks a provider that removes one feature's personal data in the erasure's own transaction. The
 * toolkit's `@Eraser()` runs a moment later, when the addresses are gone. A table that has a
 * cascading foreign key to `profiles` needs neither.
 */
export const ImmediateEraser = DiscoveryService.createDecorator<undefined>();

export interface AccountErasure {
  userId: string;
  /** Every address of the account's that no other account has, with any that it was changing to. */
  addresses: string[];
  /** The account's address in normal form. Null if another account shares that mailbox. */
  releasedMailbox: string | null;
}

export interface ImmediateEraser {
  /** Runs with the account locked, just before its profile is deleted. */
  erase(erasure: AccountErasure, context: RequestContext): Promise<void>;
}
