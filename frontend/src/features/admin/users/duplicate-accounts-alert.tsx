import type { ManagedUser } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { Link } from 'react-router-dom';
import { nameBesideAddress } from '../../../shared/account/names';
import { formatQuantity } from '../../../shared/numbers/format';
import { DateTime } from '../ui/date-time';
import { duplicateAccountsQuery } from './queries';

/** Shown for as long as any older accounts share a mailbox. */
export function DuplicateAccountsAlert() {
  const { data: duplicates = [] } = useQuery(duplicateAccountsQuery);
  if (duplicates.length === 0) return null;

  return (
    <Alert
      showIcon
      type="warning"
      title="Some accounts share a mailbox"
      description={
        <div className="grid max-h-80 gap-3 overflow-y-auto wrap-anywhere">
          <p>
            Their addresses differ only in spelling. Each still signs in with its own password. Ask
            the owner which one to keep, give it any access that the other has, and delete the
            other: progress does not move. To keep both, the owner changes the address of one.
          </p>
          {duplicates.map(({ mailbox, accounts }) => (
            <ul key={mailbox} aria-label={mailbox}>
              {accounts.map((account) => (
                <Duplicate key={account.id} account={account} />
              ))}
            </ul>
          ))}
        </div>
      }
    />
  );
}

function Duplicate({ account }: { account: ManagedUser }) {
  const { id, email, enrolled, courseIds, lastActiveAt } = account;
  const otherCourses = courseIds.length - (enrolled ? 1 : 0);

  return (
    <li>
      <Link to={`/admin/users/${id}`} className="text-link">
        {email}
      </Link>{' '}
      · {nameBesideAddress(account)}
      {enrolled && ' · Full course'}
      {otherCourses > 0 && ` · ${formatQuantity(otherCourses, 'other course')}`} · Last active{' '}
      {lastActiveAt ? <DateTime at={lastActiveAt} dayOnly /> : 'never'}
    </li>
  );
}
