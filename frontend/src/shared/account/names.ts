import type { Account } from '@academy/api-types';

type Named = Pick<Account, 'firstName' | 'lastName'>;

/** Empty for someone who was enrolled by their address, and has not signed in yet. */
export const fullName = ({ firstName, lastName }: Named) =>
  [firstName, lastName].filter(Boolean).join(' ');

/** What to call someone in a heading, a question or a label. */
export const nameOrEmail = (person: Named & Pick<Account, 'email'>) =>
  fullName(person) || person.email;

/** For a place that shows the address as well. */
export const nameBesideAddress = (person: Named) => fullName(person) || 'No name yet';
