import { migration } from '@academy/platform';

// Both tables are projections.
export const addProducts = migration(
  'AddProducts1798900000401',
  () => `
    create table payments.products (
      id text primary key,
      product jsonb not null,
      created_at timestamptz not null
    );

    create table payments.brand (
      id boolean primary key default true check (id),
      name text not null,
      version integer not null
    );
  `,
);
