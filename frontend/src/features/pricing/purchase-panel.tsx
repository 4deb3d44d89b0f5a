import { useTeamToExtend } from '../../shared/orders/team-to-extend';
import { OrderForm } from './order-form';
import type { Sale } from './sale';
import { usePlaceOrder } from './use-place-order';

export function PurchasePanel({ sale }: { sale: Sale }) {
  const { offer, user, isOwned } = sale;
  const placeOrder = usePlaceOrder(offer.id);
  const teamId = useTeamToExtend();
  const title = isOwned ? 'Buy seats for your team' : 'Your order';

  return (
    <>
      <h2 className="text-lg">{teamId ? 'Add seats to your team' : title}</h2>
      {user && !isOwned && !user.emailVerified && (
        <p className="text-sm text-muted">
          Already paid on another device? Open the link in the e-mail that we sent you.
        </p>
      )}
      <OrderForm key={String(isOwned)} sale={sale} placeOrder={placeOrder} />
    </>
  );
}
