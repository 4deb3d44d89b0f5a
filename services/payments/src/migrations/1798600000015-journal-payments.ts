import { journalEvents, journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

const TABLES = `
  -- Tells this academy's payments from others in the same Stripe account.
  create table payments.academy (id uuid primary key);
  insert into payments.academy (id) values (gen_random_uuid());

  -- Numbers that were issued after the backup. With no order, all up to this one may have been.
  create table payments.used_receipt_numbers (
    order_id uuid unique,
    mode text not null,
    number integer not null
  );

  -- Restores whose orders have yet to be fetched from Stripe.
  create table payments.order_searches (
    position bigint generated always as identity primary key,
    restore jsonb not null,
    -- The Stripe orders that were open in the backup.
    order_ids uuid[] not null
  );`;

const EVENTS = [
  'order-placed',
  'order-paid',
  'refund-owed',
  'order-claimed',
  'claim-link-sent',
  'seat-taken',
  'seat-released',
  'team-handed-over',
  'access-given',
  'access-ended',
  'coupon-withdrawn',
];

const FIELDS = [
  'orderId',
  'mode',
  'receiptNumber',
  'refundId',
  'cause',
  'buyerId',
  'needsSeat',
  'readdressed',
  'seat',
  'userId',
  'teamId',
  'managerId',
  'source',
  'hasAccess',
  'code',
];

export const journalPayments = migration('JournalPayments1798600000015', (schema) =>
  [
    TABLES,
    journalEvents(schema, EVENTS, FIELDS),
    journalRows(schema, {
      kind: 'invitation-ended',
      after: 'delete or update of token_hash on payments.invitations',
      columns: ['token_hash'],
    }),
    journalRows(schema, {
      kind: 'claim-link-ended',
      after: 'update of claim_hash on payments.order_details',
      when: 'old.claim_hash <> new.claim_hash or (old.claim_hash is not null and new.claim_hash is null)',
      columns: ['order_id'],
    }),
  ].join('\n'),
);
