import { formatMoney } from '@academy/contracts/money';
import { Undo2 } from 'lucide-react';
import { useOptionalUser } from '../../shared/account/user';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import type { VerifiedOrder } from './verification';

export function DuplicateOrder({ order }: { order: VerifiedOrder }) {
  const hasAccess = useOptionalUser()?.hasAccess;
  const refund =
    order.amount === 0
      ? 'This order was not needed, so its coupon has not been used.'
      : `Nobody should pay twice, so the ${formatMoney(order.amount, order.currency)} goes back the way it came. Your bank may take some days to show it.`;

  return (
    <Message
      icon={Undo2}
      heading="h1"
      title={hasAccess ? 'You already have the course' : 'This has been paid for already'}
      text={
        hasAccess
          ? refund
          : `${refund} To get in, open the link that we sent to ${order.email ?? 'you'} after the first payment.`
      }
    >
      <ButtonLink to="/dashboard">Go to Dashboard</ButtonLink>
    </Message>
  );
}
