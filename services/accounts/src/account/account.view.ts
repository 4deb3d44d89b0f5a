import { isStaff, type Account } from '@academy/contracts';

export type AccountRow = Omit<
  Account,
  | 'createdAt'
  | 'updatedAt'
  | 'lastActiveAt'
  | 'profileImageUrl'
  | 'lastMentorInteraction'
  | 'isTwoStepRequired'
> & {
  isTwoStepRequiredOfStaff: boolean;
  createdAt: Date;
  updatedAt: Date;
  lastActiveAt: Date | null;
  lastMentorInteraction: Date | null;
};

export const toAccountView = ({ isTwoStepRequiredOfStaff, ...row }: AccountRow): Account => ({
  ...row,
  isTwoStepRequired: isTwoStepRequiredOfStaff && isStaff(row),
  // Part of the API, but nothing sets it: avatars are initials.
  profileImageUrl: null,
  lastMentorInteraction: row.lastMentorInteraction?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
  updatedAt: row.updatedAt.toISOString(),
  lastActiveAt: row.lastActiveAt?.toISOString() ?? null,
});
