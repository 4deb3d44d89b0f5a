import { migration } from '@academy/platform';

const ENTITLEMENTS = `
  alter table payments.access rename to access_to_main;
  create table payments.access (
    user_id uuid not null,
    course_id text not null,
    source text not null,
    ends_at timestamptz
  );
  insert into payments.access (user_id, course_id, source)
  select user_id, 'main', source from payments.access_to_main;
  drop table payments.access_to_main;
  alter table payments.access add primary key (user_id, course_id, source);`;

const TYPES = [
  'order-placed',
  'order-paid',
  'refund-owed',
  'order-claimed',
  'claim-link-sent',
  'seat-taken',
  'course-withdrawn',
  'seat-released',
  'team-handed-over',
  'access-given',
  'access-rescheduled',
  'access-ended',
  'coupon-withdrawn',
].map((kind) => `'academy.payments.${kind}.v1'`);

// The trigger is replaced by hand, since `journalEvents` would enter the past events a second time.
const JOURNAL = `
  drop trigger "journal order-placed" on payments.events;
  create trigger "journal order-placed" after insert on payments.events
  for each row when (new.type in (${TYPES.join()}))
  execute function payments.journal_event(
    'orderId', 'mode', 'receiptNumber', 'refundId', 'cause', 'buyerId', 'needsSeat', 'readdressed',
    'seat', 'userId', 'teamId', 'managerId', 'source', 'hasAccess', 'code', 'courseId', 'endsAt'
  );`;

export const entitleByCourse = migration(
  'EntitleByCourse1798900000400',
  () => ENTITLEMENTS + JOURNAL,
);
