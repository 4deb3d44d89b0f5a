import type { Account } from '@academy/contracts';

export type AccountRow = Omit<
  Account,
  'createdAt' | 'updatedAt' | 'lastActiveAt' | 'profileImageUrl' | 'lastMentorInteraction'
> & {
  createdAt: Date;
  updatedAt: Date;
  lastActiveAt: Date | null;
  lastMentorInteraction: Date | null;
};

export const toAccountView = (row: AccountRow): Account => ({
  ...row,
  // Part of the API, but nothing sets it: avatars are initials.
  profileImageUrl: null,
  lastMentorInteraction: row.lastMentorInteraction?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
  updatedAt: row.updatedAt.toISOString(),
  lastActiveAt: row.lastActiveAt?.toISOString() ?? null,
});
