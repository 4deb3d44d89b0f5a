import type { Membership } from '@academy/api-types';

/** Whoever manages a team, in words that fit into a sentence. */
export function describeManager({ ownerEmail, company }: Membership): string {
  if (ownerEmail && company) return `${ownerEmail} (${company})`;
  return ownerEmail ?? company ?? 'your team’s manager';
}
