import { migration } from '@academy/platform';

export const addTeamManagement = migration(
  'AddTeamManagement1798600000061',
  () => `
    create table payments.team_managers (team_id uuid primary key, manager_id uuid not null);
    create index team_managers_manager on payments.team_managers (manager_id);
    create index orders_team on payments.orders ((state->>'teamId'));

    alter table payments.invitations add column id uuid;
    update payments.invitations set id = gen_random_uuid();
    alter table payments.invitations alter column id set not null;
    create unique index invitations_id on payments.invitations (id);
    create index invitations_email on payments.invitations (email);

    create table payments.opened_invitations (
      user_id uuid not null,
      invitation_id uuid not null references payments.invitations (id) on delete cascade,
      primary key (user_id, invitation_id)
    );
  `,
);
