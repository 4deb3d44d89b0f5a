import { useEffect, useRef, useState, type ComponentType } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useClientSecret, withSecret } from '../../shared/sales/client-secret';
import { Waiting } from '../../shared/ui/waiting';
import { OrderForm } from './order-form';
import type { Sale } from './sale';
import { readOrderDraft } from './use-order-draft';
import { usePlaceOrder } from './use-place-order';

/** Takes the payment for an order. `onChange` goes back to what is being ordered. */
export type EmbeddedPayment = ComponentType<{ clientSecret: string; onChange: () => void }>;

interface Props {
  sale: Sale;
  Payment: EmbeddedPayment;
}

/** A reload, or Back from another screen, returns to the payment. */
function useSecretInHistory() {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const inHistory = useClientSecret();
  const [secret, setSecret] = useState(inHistory);

  useEffect(() => {
    if (secret === inHistory) return;
    void navigate(`?${params}`, { replace: true, state: secret && withSecret(secret) });
  }, [secret, inHistory, params, navigate]);

  return [secret, setSecret] as const;
}

export function EmbeddedPanel({ sale, Payment }: Props) {
  const { offer, user, isOwned } = sale;
  const [params] = useSearchParams();
  const [clientSecret, setClientSecret] = useSecretInHistory();
  const placeOrder = usePlaceOrder(offer.id, setClientSecret);

  // Nothing has to be asked of a learner who buys for themselves, so they begin at the payment.
  const [isDirect, setDirect] = useState(
    user !== null &&
      !isOwned &&
      !params.has('seats') &&
      !params.has('team') &&
      !clientSecret &&
      !readOrderDraft(offer.id, user),
  );
  const isPlaced = useRef(false);
  const { mutateAsync: place } = placeOrder;
  useEffect(() => {
    if (!isDirect || isPlaced.current) return;
    isPlaced.current = true;
    const showPanel = () => {
      setDirect(false);
    };
    place({ seats: 1 }).then(showPanel, showPanel);
  }, [isDirect, place]);

  return (
    <>
      <h2 className="text-lg">Complete Your Subscription</h2>
      {clientSecret && (
        <Payment
          clientSecret={clientSecret}
          onChange={() => {
            setClientSecret(null);
          }}
        />
      )}
      {isDirect && !clientSecret && <Waiting>Preparing your order...</Waiting>}
      {/* Hidden, not removed, so that it still has what was typed if the buyer comes back to it. */}
      <div hidden={isDirect || clientSecret !== null}>
        <OrderForm sale={sale} placeOrder={placeOrder} />
      </div>
    </>
  );
}
