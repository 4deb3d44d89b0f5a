import type { Account } from '@academy/contracts';

export const ACCOUNTS = 'accounts.profiles p join accounts.standings s using (id)';
export const IS_ENROLLED = 'exists (select from accounts.enrolments where user_id = p.id)';

/** Selects an `AccountRow` from `ACCOUNTS`. */
export const SELECT_ACCOUNTS = `
  select p.id, p.email, s.email_verified as "emailVerified", p.pending_email as "pendingEmail",
    p.former_email as "formerEmail",
    p.first_name as "firstName", p.last_name as "lastName", p.time_zone as "timeZone", s.role,
    p.password_hash is not null as "hasPassword",
    ${IS_ENROLLED} as enrolled,
    (select at from accounts.last_chats where user_id = p.id) as "lastMentorInteraction",
    s.registered_at as "createdAt", p.updated_at as "updatedAt", p.last_active_at as "lastActiveAt"
  from ${ACCOUNTS}`;

export type AccountRow = Omit<
  Account,
  'createdAt' | 'updatedAt' | 'lastActiveAt' | 'profileImageUrl' | 'lastMentorInteraction'
> & {
  createdAt: Date;
  updatedAt: Date;
  lastActiveAt: Date | null;
  lastMentorInteraction: Date | null;
};

export const accountOf = (row: AccountRow): Account => ({
  ...row,
  // Part of the API, but nothing sets it: avatars are initials.
  profileImageUrl: null,
  lastMentorInteraction: row.lastMentorInteraction?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
  updatedAt: row.updatedAt.toISOString(),
  lastActiveAt: row.lastActiveAt?.toISOString() ?? null,
});
