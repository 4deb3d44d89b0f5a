import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { ActionButton } from '../ui/action-button';
import { DateTime } from '../ui/date-time';
import { resendClaimLink, unclaimedOrdersQuery } from './queries';

/** Explains the commonest "I paid and cannot get in": a visitor's order, whose mail was lost. */
export function UnclaimedOrdersAlert({ email }: { email: string }) {
  const { data: orders = [] } = useQuery(unclaimedOrdersQuery(email));
  if (orders.length === 0) return null;

  return (
    <Alert
      showIcon
      type="warning"
      title="This address has paid, and has not claimed its order"
      description={
        <ul className="grid gap-2">
          {orders.map(({ id, productName, paidAt }) => (
            <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-1">
              <span className="min-w-0 wrap-anywhere">
                {productName} · {paidAt && <DateTime at={paidAt} dayOnly />}
              </span>
              <ActionButton
                size="small"
                action={() => resendClaimLink(id)}
                successMessage={`A new link is on its way to ${email}`}
              >
                Resend claim link
              </ActionButton>
            </li>
          ))}
        </ul>
      }
    />
  );
}
