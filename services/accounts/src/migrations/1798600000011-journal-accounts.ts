import { journalEvents, journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

const EVENTS = [
  'account-registered',
  'account-erased',
  'role-changed',
  'password-changed',
  'email-changed',
];

export const journalAccounts = migration('JournalAccounts1798600000011', (schema) =>
  [
    'alter table accounts.profiles add former_email text;',
    'create index profiles_former_email on accounts.profiles (former_email);',
    journalEvents(schema, EVENTS, ['userId', 'role']),
    journalRows(schema, {
      kind: 'sign-in-ended',
      after: 'delete on accounts.sign_ins',
      columns: ['token_hash'],
    }),
    journalRows(schema, {
      kind: 'link-ended',
      after: 'delete on accounts.links',
      columns: ['token_hash'],
    }),
    journalRows(schema, {
      kind: 'outside-login-ended',
      after: 'delete on accounts.outside_logins',
      columns: ['user_id'],
    }),
    journalRows(schema, {
      kind: 'reminders-ended',
      after: 'update of reminder_hour on accounts.study_plans',
      when: 'old.reminder_hour is not null and new.reminder_hour is null',
      columns: ['user_id'],
    }),
  ].join('\n'),
);
