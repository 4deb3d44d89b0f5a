import type { AccessSource, ManagedUser } from '@academy/contracts';
import { Button } from 'antd';
import { nameOf } from '../../../../shared/account/names';
import { api } from '../../../../shared/api/client';
import { adminPath, useRead, useWrite } from '../../api/use-admin-mutation';
import { Read } from '../../ui/query-result';
import { Actions, Nothing, Section } from '../../ui/section';
import { useConfirm } from '../../ui/use-confirm';

const REASONS: Record<AccessSource['kind'], string> = {
  purchase: 'Bought the course',
  seat: 'Has a seat in a team',
  grant: 'Granted by an admin',
  role: 'Is an admin',
  open: 'The academy is open to everyone',
};

const reasonFor = (source: AccessSource) =>
  'orderId' in source
    ? `${REASONS[source.kind]} (${source.receiptNumber ? `receipt ${source.receiptNumber}` : 'free order'})`
    : REASONS[source.kind];

export function AccessSection({ user }: { user: ManagedUser }) {
  const path = `users/${user.id}/access`;
  const load = useRead<AccessSource[]>(path);
  const confirm = useConfirm();
  const grant = useWrite(() => api.put(adminPath(path)), { done: 'Access granted' });
  const withdraw = useWrite(() => api.delete(adminPath(path)), { done: 'Access withdrawn' });

  const question = {
    title: `Withdraw the access of ${nameOf(user)}?`,
    content:
      'This ends what any grant, purchase or seat gives them, and frees their seat. Nothing is refunded, and their progress is kept.',
    okText: 'Withdraw access',
  };

  return (
    <Section title="Access">
      <Read load={load} what="their access" heading="h3">
        {(sources) => (
          <>
            {sources.length === 0 ? (
              <Nothing>Preview modules only.</Nothing>
            ) : (
              <ul className="list-disc pl-5">
                {sources.map((source, index) => (
                  <li key={index}>{reasonFor(source)}</li>
                ))}
              </ul>
            )}
            <Actions>
              {!sources.some(({ kind }) => kind === 'grant') && (
                <Button
                  loading={grant.isPending}
                  onClick={() => {
                    grant.mutate();
                  }}
                >
                  Grant access
                </Button>
              )}
              {sources.some(({ kind }) => kind !== 'role' && kind !== 'open') && (
                <Button
                  danger
                  onClick={() => {
                    confirm(question, withdraw.mutateAsync);
                  }}
                >
                  Withdraw access
                </Button>
              )}
            </Actions>
          </>
        )}
      </Read>
    </Section>
  );
}
