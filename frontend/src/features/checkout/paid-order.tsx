import { formatMoney } from '@academy/contracts/money';
import { ArrowRight, PartyPopper } from 'lucide-react';
import { findStart } from '../../shared/sales/product';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import type { VerifiedOrder } from './queries';

export function PaidOrder({ order, title }: { order: VerifiedOrder; title: string }) {
  const { productName, seats, amount, currency, email, receiptNumber } = order;
  const start = findStart(order);
  const isForTeam = seats > 1 || order.teamId !== null;
  const bought = isForTeam
    ? `Your ${seats > 1 ? `${seats} seats` : 'new seat'} for ${productName} ${seats > 1 ? 'are' : 'is'} ready.`
    : `${productName} is now open to you.`;
  const receipt =
    receiptNumber && email
      ? ` The receipt for ${formatMoney(amount, currency)} goes to ${email}.`
      : '';

  return (
    <Message icon={PartyPopper} tone="success" heading="h1" title={title} text={bought + receipt}>
      <ButtonLink to={start.to} className="max-sm:w-full">
        {start.label} <ArrowRight />
      </ButtonLink>
      {isForTeam && (
        <ButtonLink to="/team" variant="secondary" className="max-sm:w-full">
          Invite your team
        </ButtonLink>
      )}
      {receiptNumber && (
        <ButtonLink to={`/receipt/${order.id}`} variant="secondary" className="max-sm:w-full">
          View receipt
        </ButtonLink>
      )}
    </Message>
  );
}
