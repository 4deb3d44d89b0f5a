import type { AccessSource, ManagedUser } from '@academy/api-types';
import { nameOrEmail } from '../../../../shared/account/names';
import { useUser } from '../../../../shared/account/user';
import { ActionButton } from '../../ui/action-button';
import { DateTime } from '../../ui/date-time';
import { withdrawAccess } from '../queries';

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

export function SourceList({ sources }: { sources: AccessSource[] }) {
  const { timeZone } = useUser();

  return (
    <ul className="list-disc pl-5">
      {sources.map((source, index) => (
        <li key={index}>
          {describeSource(source)}
          {'endsAt' in source && source.endsAt && (
            <>
              , until <DateTime at={source.endsAt} /> ({timeZone})
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

interface WithdrawProps {
  user: ManagedUser;
  courseId: string;
  /** Given where there are other courses to tell it from. */
  title?: string;
}

export function WithdrawButton({ user, courseId, title }: WithdrawProps) {
  const confirmation = {
    title: `Withdraw the access of ${nameOrEmail(user)}${title ? ` to ${title}` : ''}?`,
    content: title
      ? 'This ends what any grant, purchase or seat gives them of this course. Their other courses stay. Nothing is refunded, and their progress is kept.'
      : 'This ends what any grant, purchase or seat gives them, and frees their seat. Nothing is refunded, and their progress is kept.',
    okText: 'Withdraw access',
  };

  return (
    <ActionButton
      danger
      size={title ? 'small' : undefined}
      aria-label={title && `Withdraw access to ${title}`}
      action={() => withdrawAccess(user.id, courseId)}
      confirmation={confirmation}
      successMessage="Access withdrawn"
    >
      Withdraw access
    </ActionButton>
  );
}
