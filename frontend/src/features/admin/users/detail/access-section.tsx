import type { AccessSource, ManagedUser } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { nameOrEmail } from '../../../../shared/account/names';
import { useCan } from '../../../../shared/account/use-can';
import { useUser } from '../../../../shared/account/user';
import { ActionButton } from '../../ui/action-button';
import { QueryResult } from '../../ui/query-result';
import { Actions, EmptyText, Section } from '../../ui/section';
import { accessQuery, grantAccess, withdrawAccess } from '../queries';

const REASONS: Record<AccessSource['kind'], string> = {
  purchase: 'Bought the course',
  seat: 'Has a seat in a team',
  grant: 'Granted by an admin',
  free: 'Began the course while it was free',
  role: 'Is an admin',
  open: 'The academy is open to everyone',
};

function describeSource(source: AccessSource): string {
  const reason = REASONS[source.kind];
  if (!('orderId' in source)) return reason;
  return source.receiptNumber
    ? `${reason} (receipt ${source.receiptNumber})`
    : `${reason} (free order)`;
}

export function AccessSection({ user }: { user: ManagedUser }) {
  const load = useQuery(accessQuery(user.id));
  const viewer = useUser();
  // Staff give no course to themselves.
  const mayGrant = useCan('access:grant') && (viewer.role === 'admin' || viewer.id !== user.id);
  const mayWithdraw = useCan('access:revoke');
  const confirmation = {
    title: `Withdraw the access of ${nameOrEmail(user)}?`,
    content:
      'This ends what any grant, purchase or seat gives them, and frees their seat. Nothing is refunded, and their progress is kept.',
    okText: 'Withdraw access',
  };

  return (
    <Section title="Access">
      <QueryResult load={load} what="their access" heading="h3">
        {(sources) => (
          <>
            {sources.length === 0 ? (
              <EmptyText>Preview modules only.</EmptyText>
            ) : (
              <ul className="list-disc pl-5">
                {sources.map((source, index) => (
                  <li key={index}>{describeSource(source)}</li>
                ))}
              </ul>
            )}
            <Actions>
              {mayGrant && !sources.some(({ kind }) => kind === 'grant') && (
                <ActionButton action={() => grantAccess(user.id)} successMessage="Access granted">
                  Grant access
                </ActionButton>
              )}
              {mayWithdraw && sources.some(({ kind }) => kind !== 'role' && kind !== 'open') && (
                <ActionButton
                  danger
                  action={() => withdrawAccess(user.id)}
                  confirmation={confirmation}
                  successMessage="Access withdrawn"
                >
                  Withdraw access
                </ActionButton>
              )}
            </Actions>
          </>
        )}
      </QueryResult>
    </Section>
  );
}
