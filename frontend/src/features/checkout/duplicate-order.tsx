import { formatMoney } from '@academy/contracts/money';
import { Undo2 } from 'lucide-react';
import { useOptionalUser } from '../../shared/account/user';
import { findStart, hasAllCourses } from '../../shared/sales/product';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import type { VerifiedOrder } from './queries';

function explainRefund(order: VerifiedOrder): string {
  if (order.amount === 0) return 'This order was not needed, so its coupon has not been used.';

  const amount = formatMoney(order.amount, order.currency);
  if (order.status === 'refunded') {
    return `Nobody should pay twice, so the ${amount} goes back the way it came. Your bank may take some days to show it.`;
  }
  return `Nobody should pay twice, so we are refunding the ${amount}. We will e-mail you to say how.`;
}

export function DuplicateOrder({ order }: { order: VerifiedOrder }) {
  const user = useOptionalUser();
  const hasAccess = user !== null && hasAllCourses(user, order);
  const courses = order.courseIds.length > 1 ? 'these courses' : 'the course';
  const start = findStart(order);
  const refund = explainRefund(order);

  return (
    <Message
      icon={Undo2}
      heading="h1"
      title={hasAccess ? `You already have ${courses}` : 'This has been paid for already'}
      text={
        hasAccess
          ? refund
          : `${refund} To get in, open the link that we sent to ${order.email ?? 'you'} after the first payment.`
      }
    >
      <ButtonLink to={start.to}>{start.label}</ButtonLink>
    </Message>
  );
}
