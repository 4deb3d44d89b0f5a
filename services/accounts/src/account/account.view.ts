import { isStaff, type Account } from '@academy/contracts';

export type AccountRow = Omit<
  Account,
  | 'courseIds'
  | 'createdAt'
  | 'updatedAt'
  | 'lastActiveAt'
  | 'profileImageUrl'
  | 'lastMentorInteraction'
  | 'isTwoStepRequired'
> & {
  enrolments: { courseId: string; endsAt: string | null }[];
  isTwoStepRequiredOfStaff: boolean;
  createdAt: Date;
  updatedAt: Date;
  lastActiveAt: Date | null;
  lastMentorInteraction: Date | null;
};

export const toAccountView = (
  { enrolments, isTwoStepRequiredOfStaff, ...row }: AccountRow,
  now: Date,
): Account => ({
  ...row,
  // `payments` ends a grant on its date too, but it or the bus may be down.
  courseIds: enrolments
    .filter(({ endsAt }) => endsAt === null || new Date(endsAt) > now)
    .map(({ courseId }) => courseId),
  isTwoStepRequired: isTwoStepRequiredOfStaff && isStaff(row),
  // Part of the API, but nothing sets it: avatars are initials.
  profileImageUrl: null,
  lastMentorInteraction: row.lastMentorInteraction?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
  updatedAt: row.updatedAt.toISOString(),
  lastActiveAt: row.lastActiveAt?.toISOString() ?? null,
});
