import type { Offer, User } from '@academy/api-types';
import { useTeamToExtend } from '../../shared/orders/team-to-extend';
import { OrderForm } from './order-form';
import { usePlaceOrder } from './use-place-order';

export function PurchasePanel({ offer, user }: { offer: Offer; user: User | null }) {
  const placeOrder = usePlaceOrder();
  const teamId = useTeamToExtend();
  const title = user?.hasAccess ? 'Buy seats for your team' : 'Your order';

  return (
    <>
      <h2 className="text-lg">{teamId ? 'Add seats to your team' : title}</h2>
      {user && !user.hasAccess && !user.emailVerified && (
        <p className="text-sm text-muted">
          Already paid on another device? Open the link in the e-mail that we sent you.
        </p>
      )}
      <OrderForm key={String(user?.hasAccess)} offer={offer} user={user} placeOrder={placeOrder} />
    </>
  );
}
