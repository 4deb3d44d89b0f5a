import { journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

export const addVerificationLinks = migration(
  'AddVerificationLinks1798600000060',
  (schema) => `
    create table accounts.verification_links (
      token_hash text primary key,
      user_id uuid not null references accounts.profiles on delete cascade,
      expires_at timestamptz not null,
      ending text
    );
    create index verification_links_user on accounts.verification_links (user_id);

    insert into accounts.verification_links (token_hash, user_id, expires_at)
    select token_hash, user_id, expires_at from accounts.links where purpose = 'verify-email';

    ${journalRows(schema, {
      kind: 'link-ended',
      after: 'update of ending on accounts.verification_links',
      when: "new.ending in ('cancelled', 'replaced')",
      columns: ['token_hash'],
    })}
  `,
);
