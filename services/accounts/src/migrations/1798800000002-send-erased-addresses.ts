import { migration } from '@academy/platform';

export const sendErasedAddresses = migration(
  'SendErasedAddresses1798800000002',
  () => `
    insert into accounts.private_messages (type, data)
    select 'accounts.erased-address',
      jsonb_build_object('email', email, 'verified', verified, 'erasedAt', erased_at)
    from accounts.parting_addresses order by erased_at;

    drop table accounts.parting_addresses;
  `,
);
